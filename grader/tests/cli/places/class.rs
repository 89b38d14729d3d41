//! In a class.

use kata_catalog::Language::{self, Java, Python, Rust};
use kata_workspace::exercise;
use rstest::rstest;
use serde_json::json;

use super::{PYTHON_TALLY, assert_no_rust, kata, right, run, run_without_languages, unguarded};
use crate::class::{flagged, grade, scores, student, unzip, zip};
use crate::gradescope::{submit, unpack};
use crate::set_folders::{assert_error, assert_no_secret, course, succeeds};
use crate::support::{Folder, assert_has, edit, has};

const ASSIGNMENT: &str = include_str!("../../formats/assignment-1-python.toml");

fn assigned(language: Language) -> Folder {
    let folder = Folder::new();
    folder.write("a.toml", edit(ASSIGNMENT, "python", language.id()));
    folder
}

#[rstest]
#[case(Python, Java, "# ")]
#[case(Java, Python, "// ")]
fn a_canvas_download_is_graded(
    #[case] language: Language,
    #[case] other: Language,
    #[case] comment: &str,
) {
    if !has(language) {
        return;
    }
    let (folder, extension) = (assigned(language), language.extension());
    let first = kata("two-stack-queue", language);
    let (renamed, wrong) = (
        edit(right(language), "TwoStackQueue", "Line"),
        unguarded(language),
    );
    let foreign = format!("queue.{}", other.extension());
    let beside_the_skeleton = zip(&[
        (&exercise(first), first.skeleton().as_bytes()),
        (&foreign, right(other).as_bytes()),
    ]);
    let download = zip(&[
        (
            &format!("ann_101_9001_TwoStackQueue-1.{extension}"),
            right(language).as_bytes(),
        ),
        (&format!("bo_102_9002_hw3.{extension}"), renamed.as_bytes()),
        (
            &format!("cy_103_9003_{}", first.file_name()),
            wrong.as_bytes(),
        ),
        ("di_104_9004_lib.rs", right(Rust).as_bytes()),
        ("ed_105_9005_work.zip", &beside_the_skeleton),
    ]);
    folder.write("in.zip", download);
    let output = grade(&folder, "in.zip --assignment a.toml");
    assert_eq!(output.code, 0, "{}", output.stderr);
    let expected = json!({ "101": 10.0, "102": 10.0, "103": 0.0, "104": 0.0, "105": 0.0 });
    assert_eq!(scores(&folder), expected);
    for id in ["101", "102", "103"] {
        assert!(flagged(&folder, &output, id).is_empty());
    }
    for id in ["104", "105"] {
        assert_eq!(flagged(&folder, &output, id), ["wrong-language"]);
    }
    let page = student(&folder, "104")["feedback"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_has(&folder.read(&format!("out/{page}")), "lib.rs is in Rust");

    let feedback = unzip(std::fs::read(folder.path("out/feedback.zip")).unwrap());
    let (name, text) = &feedback[2];
    assert_eq!(*name, format!("cy_103_9003_feedback.{extension}"));
    let added = str::from_utf8(text).unwrap().strip_prefix(&wrong).unwrap();
    assert!(
        added
            .trim_start()
            .lines()
            .all(|line| line.starts_with(comment))
    );
    assert_has(added, "eager-transfer");
}

#[test]
fn a_java_file_that_is_named_for_its_class_goes_to_the_right_kata() {
    if !has(Java) {
        return;
    }
    let folder = assigned(Java);
    folder.write(
        "a.toml",
        folder.read("a.toml") + "[[kata]]\nname = \"peek\"\npoints = 1\n",
    );
    let peek = "int peek() { int item = dequeue(); outbox.push(item); return item; } int dequeue";
    let peek = edit(right(Java), "int dequeue", peek);
    for (path, text) in [
        ("one-for-both/TwoStackQueue.java", &*peek),
        ("first-only/TwoStackQueue.java", right(Java)),
        ("by-file/TwoStackQueue.java", right(Java)),
        ("by-file/PeekFinal.java", &peek),
        (
            "by-file/PeekTest.java",
            "class PeekTest { void t() { q.peek(); } }",
        ),
        ("by-folder/two-stack-queue/TwoStackQueue.java", right(Java)),
        ("by-folder/peek/TwoStackQueue.java", &peek),
    ] {
        folder.write(&format!("in/{path}"), text);
    }
    let output = grade(&folder, "in --assignment a.toml");
    let expected =
        json!({ "one-for-both": 11.0, "first-only": 10.0, "by-file": 11.0, "by-folder": 11.0 });
    assert_eq!(scores(&folder), expected);
    assert_eq!(flagged(&folder, &output, "first-only"), ["missing"]);
    for id in ["one-for-both", "by-file", "by-folder"] {
        assert!(
            flagged(&folder, &output, id).is_empty(),
            "{}",
            output.stdout
        );
    }
}

#[test]
fn a_class_in_another_language_than_the_assignments_is_pointed_out() {
    let folder = assigned(Rust);
    folder.write("in/ann.py", right(Python));
    folder.write("in/bo.py", right(Python));
    let output = grade(&folder, "in --assignment a.toml");
    assert_has(&output.stdout, "add `--language python`");
    assert_eq!(flagged(&folder, &output, "ann"), ["wrong-language"]);
    if has(Python) {
        grade(&folder, "in --assignment a.toml --language python");
        assert_eq!(scores(&folder), json!({ "ann": 10.0, "bo": 10.0 }));
    }
}

#[rstest]
fn a_language_that_is_missing_gives_no_one_a_zero(#[values(Python, Java)] language: Language) {
    let folder = assigned(language);
    folder.write(&format!("in/ann.{}", language.extension()), right(language));
    let output = run_without_languages(&folder, "grade in --assignment a.toml --out out");
    assert_error(&output, &language.to_string());
    assert!(!folder.path("out/results.json").exists());
}

#[rstest]
#[case("\"python\"", "\"cobol\"", "a.toml:3: the language is")]
#[case(
    "two-stack-queue",
    "min-queue",
    "a.toml:6: `min-queue` is set in Rust only"
)]
fn a_faulty_assignment_is_an_error(#[case] old: &str, #[case] new: &str, #[case] error: &str) {
    let folder = Folder::new();
    folder.write("a.toml", edit(ASSIGNMENT, old, new));
    assert_error(&run(&folder, "handout out --assignment a.toml"), error);
}

#[rstest]
#[case(Python, "pytest tests/test_tally.py", "tests/test_tally.py")]
#[case(Java, "mvn test -Dtest=TallyTest", "tests/tally/TallyTest.java")]
fn a_handout_has_the_cases_and_no_rust(
    #[case] language: Language,
    #[case] command: &str,
    #[case] tests: &str,
) {
    if !has(language) {
        return;
    }
    let folder = course();
    folder.write(
        "a.toml",
        folder.read("a.toml") + "[[kata]]\nname = \"peek\"\npoints = 1\n",
    );
    let line = format!(
        "handout out --assignment a.toml --language {}",
        language.id()
    );
    assert_has(&succeeds(run(&folder, &line)), "when you grade it too");
    assert_no_secret(&folder.path("out"));
    assert_no_rust(&folder.path("out"));
    assert_has(&folder.read("out/ASSIGNMENT.md"), command);
    assert_has(&folder.read(&format!("out/{tests}")), "add(3)");
}

#[test]
fn the_autograder_takes_the_language_and_a_folder() {
    if !has(Python) {
        return;
    }
    let folder = course();
    unpack(
        &folder,
        &[
            "--binary",
            env!("CARGO_BIN_EXE_kata"),
            "--language",
            "python",
        ],
    );
    assert_eq!(folder.read("source/language"), "python");
    assert_eq!(
        submit(&folder, &[("tally.py", PYTHON_TALLY)], &[])["score"],
        8.0
    );
    let results = submit(&folder, &[("Tally.java", "class Tally {}")], &[]);
    assert_has(
        &results.to_string(),
        "Tally.java is in Java, and this assignment is in Python",
    );
}
