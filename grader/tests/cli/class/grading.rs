//! Grading a class.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use rstest::rstest;
use serde_json::{Value, json};

use super::{class, scores, students, zip};
use crate::support::{ASSIGNMENT, Folder, Output, assert_has, edit, in_dequeue, right, specimen};

#[rstest]
#[case::canvas(["ann_1_90_Empty-Handling-1.RS", "bo_b_LATE_2_91_lib (1).rs", "cy_3_text.html"])]
#[case::moodle_folders([
    "Ann A_1_assignsubmission_file/hw/src/empty_handling.rs",
    "Bo_2_assignsubmission_file_/empty_handling (1).rs",
    "Cy_3_assignsubmission_onlinetext/onlinetext.html",
])]
#[case::moodle_flat([
    "Ann A_1_assignsubmission_file_empty_handling.rs",
    "Bo_2_assignsubmission_file_lib.rs",
    "Cy_3_assignsubmission_file_notes.pdf",
])]
#[case::wrapped_folders(["week 3/1/empty_handling.rs", "week 3/2/a/b/empty_handling.rs", "week 3/3/target/empty_handling.rs"])]
fn each_layout_is_graded_as_a_folder_and_as_a_zip(#[case] names: [&str; 3]) {
    let (right, slow) = (right(), specimen("core/pour_back.rs"));
    let mut files: Vec<_> = names
        .into_iter()
        .zip([&right, &slow, &right].map(|text| text.as_bytes()))
        .collect();
    files.push(("__MACOSX/._empty_handling.rs", b"\0\x05"));
    let folder = class(&[]);
    files
        .iter()
        .for_each(|(name, bytes)| folder.write(&format!("in/{name}"), bytes));
    folder.write("in.zip", zip(&files));

    for download in ["in", "in.zip"] {
        assert_eq!(folder.grade(download).code, 0);
        assert_eq!(scores(&folder), json!({ "1": 10.0, "2": 5.0, "3": 0.0 }));
        let students = students(&folder);
        assert_eq!(students[1]["late"], names[1].contains("LATE"));
        assert_eq!(students[2]["katas"][0]["verdict"], "missing");
        assert_eq!(students[2]["unused"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn students_own_zips_are_read_within_limits() {
    let folder = class(&[]);
    let (right, wrong) = (
        right().into_bytes(),
        specimen("core/unguarded.rs").into_bytes(),
    );
    let plain = zip(&[
        ("hw/src/empty_handling.rs", &right),
        ("hw/target/empty_handling.rs", &wrong),
    ]);
    let nest = |inner: Vec<u8>, _| zip(&[("inner.zip", &inner)]);
    folder.write("outside.rs", &right);
    let link = format!("-> {}", folder.path("outside.rs").display());
    folder.write("in/plain.zip", &plain);
    folder.write(
        "in/two.zip",
        zip(&[
            ("empty_handling.rs", &wrong),
            ("empty_handling-1.rs", &right),
        ]),
    );
    folder.write("in/deep.zip", (0..3).fold(plain, nest));
    folder.write("in/damaged.zip", "not a zip");
    folder.write(
        "in/huge.zip",
        zip(&[("empty_handling.rs", &vec![b' '; 20_000_000])]),
    );
    folder.write(
        "in/sly.zip",
        zip(&[
            ("../../empty_handling.rs", &right),
            ("empty_handling.rs", link.as_bytes()),
        ]),
    );
    fs::create_dir(folder.path("in/linked")).unwrap();
    symlink(
        folder.path("outside.rs"),
        folder.path("in/linked/empty_handling.rs"),
    )
    .unwrap();

    let output = folder.grade("in");
    let verdict = |student: &Value| {
        format!("{} {}", student["id"], student["katas"][0]["verdict"]).replace('"', "")
    };
    assert_eq!(
        students(&folder)
            .iter()
            .map(verdict)
            .collect::<Vec<_>>()
            .join(", "),
        "damaged refused, deep refused, huge refused, linked missing, plain pass, sly missing, two pass"
    );
    assert_has(&output.stdout, "two: More than one file");
    assert_eq!(output.code, 0);
}

#[test]
fn partial_credit_is_for_real_work() {
    let todo = |text: &str, method: &str| edit(text, method, &format!("{method} todo!();"));
    let peek = "fn peek(&mut self) -> Option<&T> {";
    let folder = class(&[
        ("deque", &specimen("core/vecdeque.rs")),
        (
            "deque-unfinished",
            &in_dequeue(&specimen("core/vecdeque.rs"), "todo!();"),
        ),
        ("no-dequeue", &in_dequeue(&todo(&right(), peek), "todo!();")),
        ("no-peek", &todo(&right(), peek)),
        (
            "skeleton",
            kata_catalog::find("empty-handling").unwrap().skeleton(),
        ),
        (
            "wrong-unfinished",
            &todo(&specimen("core/unguarded.rs"), peek),
        ),
        (
            "hangs",
            &in_dequeue(&right(), "while self.outbox.is_empty() {}"),
        ),
        ("exits", &in_dequeue(&right(), "std::process::exit(0);")),
    ]);
    assert_eq!(folder.grade("in").code, 0);
    let expected = json!({
        "deque": 0.0, "deque-unfinished": 0.0, "no-dequeue": 4.5, "no-peek": 6.0,
        "skeleton": 0.0, "wrong-unfinished": 0.0, "hangs": 0.0, "exits": 0.0,
    });
    assert_eq!(scores(&folder), expected);
}

#[test]
fn private_checks_count_and_stay_private() {
    let spy = r#"if format!("{item:?}").len() == 5 { println!("{item:?}"); panic!("{item:?}") }"#;
    let spy = edit(
        &right(),
        "self.inbox.push(item);",
        &format!("{spy} self.inbox.push(item);"),
    );
    let spy = edit(&spy, "impl<T> ", "impl<T: std::fmt::Debug> ");
    let folder = class(&[("spy", &spy), ("slow", &specimen("core/pour_back.rs"))]);
    folder.write("a.toml", include_str!("../../formats/assignment-1.toml"));
    folder.grade("in");
    assert_eq!(scores(&folder), json!({ "slow": 2.0, "spy": 5.0 }));
    assert_has(&folder.read("out/index.html"), "31337");
    let page = folder.read("out/feedback/spy.html");
    assert!(page.contains("private") && !page.contains("31337") && !page.contains("slow"));

    folder.run(&["handout", "handout", "--assignment", "a.toml"]);
    let files = walkdir::WalkDir::new(folder.path("handout")).into_iter();
    let everything: String = files
        .filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok())
        .collect();
    assert!(
        everything.contains("private checks")
            && !everything.contains("31337")
            && !everything.contains("fn refill")
    );
    let listed = Output::of(
        folder
            .command(&["list"])
            .current_dir(folder.path("handout")),
    )
    .stdout;
    assert!(
        listed.contains("> empty-handling") && !listed.contains("peek"),
        "{listed}"
    );
}

#[test]
fn students_text_stays_text() {
    let name = "=cmd<script>\u{1b}[2J";
    let answer = in_dequeue(
        &right(),
        r#"print!("</pre><script>"); panic!("]]><script>\x07");"#,
    );
    let folder = class(&[(name, &answer), ("other", &right())]);
    folder.write(&format!("in/{name}/copy/empty_handling.rs"), right());
    assert!(!folder.grade("in").stdout.contains('\u{1b}'));

    let page = format!("out/{}", students(&folder)[0]["feedback"].as_str().unwrap());
    assert!(
        !folder.read(&page).contains("<script>")
            && !folder.read("out/junit.xml").contains(['\x07', '\x1b'])
    );
    assert_eq!(folder.read("out/index.html").matches("<script>").count(), 1);
    assert_has(&folder.read("out/gradebook.csv"), "\n'=cmd");
}

#[test]
fn only_what_has_changed_is_graded_again() {
    let folder = class(&[
        ("a", &right()),
        ("b", &right()),
        ("c", &specimen("core/unguarded.rs")),
    ]);
    assert_has(&folder.grade("in").stdout, "2 new answers");
    let first = folder.read("out/results.json");
    assert_has(&folder.grade("in").stdout, "0 new answers");
    assert_eq!(folder.read("out/results.json"), first);

    folder.write("in/c/empty_handling.rs", specimen("core/cached_front.rs"));
    assert_has(&folder.grade("in").stdout, "1 new answer");
    folder.write(
        "a.toml",
        format!("seed = 1\n{}", ASSIGNMENT.replace("10", "4")),
    );
    assert_has(&folder.grade("in").stdout, "2 new answers");
    assert_eq!(scores(&folder), json!({ "a": 4.0, "b": 4.0, "c": 4.0 }));
}

#[test]
fn a_fault_of_the_machine_is_no_zero_and_earlier_results_stay() {
    let folder = class(&[("c", &right())]);
    folder.write(
        "out/results.json",
        include_str!("../../formats/results-1.json"),
    );
    // A linker is called for every answer that compiles. This one fails for two of them.
    for id in ["a", "b"] {
        folder.write(
            &format!("in/{id}/empty_handling.rs"),
            format!("// UNLUCKY {id}\n{}", right()),
        );
    }
    let path = std::env::var("PATH").unwrap();
    folder.write(
        "bin/cc",
        format!(
            "#!/bin/sh\ngrep -q UNLUCKY kata-answer.rs && exit 1\nPATH='{path}' exec cc \"$@\"\n"
        ),
    );
    fs::set_permissions(folder.path("bin/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut grade = folder.command(&[
        "grade",
        "in",
        "--assignment",
        "a.toml",
        "--out",
        "out",
        "--unconfined",
    ]);
    let output = Output::of(grade.env("PATH", format!("{}:{path}", folder.path("bin").display())));

    assert_eq!(output.code, 2, "{}", output.stderr);
    assert_has(&output.stdout, "b is not graded");
    assert_eq!(scores(&folder), json!({ "a": 5.0, "b": null, "c": 10.0 }));
    assert_eq!(students(&folder)[0]["katas"][0]["mistakes"][0], "pour-back");
    assert_eq!(folder.json("out/results.json")["confinement"], "none");
    assert_has(
        &folder.read("out/gradebook.csv"),
        "\na,a,,5.00\nc,c,,10.00\n",
    );
}

#[rstest]
#[case("points = 10", "pionts = 10", "a.toml:4:", "Did you mean `points`?")]
#[case(
    "empty-handling",
    "empty-handlng",
    "a.toml:3:",
    "Did you mean `empty-handling`?"
)]
#[case("points = 10", "points = -1", "a.toml:4:", "from 0")]
#[case(
    "points = 10",
    "points = 1\ntraces = [\"peak\"]",
    "a.toml:5:",
    "Did you mean `peek`?"
)]
#[case("title", "format = 2\nnovelty = 1\ntitle", "a.toml:1:", "newer")]
fn a_slip_in_the_assignment_is_placed(
    #[case] old: &str,
    #[case] new: &str,
    #[case] line: &str,
    #[case] advice: &str,
) {
    let folder = class(&[("a", "")]);
    folder.write("a.toml", edit(ASSIGNMENT, old, new));
    let output = folder.grade("in");
    assert!(
        output.code == 2 && output.stderr.contains(line) && output.stderr.contains(advice),
        "{}",
        output.stderr
    );
    assert!(!folder.path("out").exists());
}

#[test]
fn the_example_class_is_graded_as_the_guide_says() {
    let folder = Folder::new();
    symlink(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples"),
        folder.path("examples"),
    )
    .unwrap();
    let guide = folder
        .read("examples/../docs/teaching.md")
        .replace("\\\n", " ");
    let command = guide
        .lines()
        .find(|line| line.starts_with("kata grade examples"))
        .unwrap();
    let output = folder.run(&command.split_whitespace().skip(1).collect::<Vec<_>>());
    insta::assert_snapshot!(output.stdout + &folder.read("graded/gradebook-filled.csv"));
}
