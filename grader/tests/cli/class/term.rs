//! The rest of the term: the handout, adjustments, lateness, feedback, and regrades.

use std::fs;

use rstest::rstest;
use serde_json::json;

use super::{class, flagged, grade, last_cells, scores, student, unzip, with_downloads};
use crate::support::{ASSIGNMENT, Folder, Output, assert_has, right, solution, specimen};

const HEADINGS: &str = "id,kata,points,reason,excused,waive_late,file,same_as\n";

fn adjusted(folder: &Folder, downloads: &str, rows: &str) -> Output {
    folder.write("adjust.csv", format!("{HEADINGS}{rows}\n"));
    grade(
        folder,
        &format!("{downloads} --assignment hw3.toml --adjustments adjust.csv"),
    )
}

#[test]
fn adjustments_show_and_survive_every_regrade() {
    let folder = with_downloads();
    let rows = "101,,90,Copied <b>one</b> line\n102,empty-handling,30.5,Nearly\n103,,,Ill,yes";
    let tiny = "tiny.zip --gradebook units-row.csv";
    adjusted(&folder, tiny, rows);
    for _ in 0..2 {
        assert_eq!(
            scores(&folder),
            json!({ "101": 90.0, "102": 70.5, "103": null })
        );
        assert_eq!(last_cells(&folder), "-|50.00|45.00|35.25|EX");
        assert_has(&folder.read("out/feedback/101.html"), "Copied &lt;b&gt;one");
        let output = grade(&folder, &format!("{tiny} --assignment hw3.toml"));
        assert!(output.code == 0 && output.stdout.contains("still apply"));
    }
    adjusted(&folder, tiny, "103,empty-handling,EX,Ill");
    assert_eq!(
        scores(&folder),
        json!({ "101": 100.0, "102": 40.0, "103": 100.0 })
    );
}

#[rstest]
#[case::semicolons("Changes\r\n\r\nID;Kata;Points;Reason;Name\r\n102.0;Empty_Handling;30,5;;Bo\r\n;;;;\r\n".into())]
#[case::utf16("\u{feff}id\tkata\tpoints\n102\t\t70.5".encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn adjustments_are_read_as_spreadsheets_save_them(#[case] file: Vec<u8>) {
    let folder = with_downloads();
    folder.write("adjust.csv", file);
    grade(
        &folder,
        "tiny.zip --assignment hw3.toml --adjustments adjust.csv",
    );
    assert_eq!(student(&folder, "102")["score"], 70.5);
}

#[rstest]
#[case(
    "101,,1,\"Two\nlines\"\n999,,5,Who?",
    "adjust.csv:4: no student has the id 999"
)]
#[case("101,peek,5", "adjust.csv:2: `peek` is not in the assignment")]
#[case("101,,-5", "adjust.csv:2: `-5` is not a number of points")]
#[case("101,,\"1,000\"", "adjust.csv:2: `1,000` depends on the decimal mark")]
#[case("101,,5\n101,,EX", "adjust.csv:3: line 2 decides this")]
#[case("101,,,Later", "adjust.csv:2: this row changes nothing")]
#[case(
    "101,empty-handling,,,,,nope.rs",
    "adjust.csv:2: 101 has no Rust file called nope.rs"
)]
#[case("101,,,,,,,102\n102,,,,,,,101", "adjust.csv:2: `same_as` must name")]
fn a_slip_in_the_adjustments_is_placed(#[case] rows: &str, #[case] message: &str) {
    let folder = with_downloads();
    let output = adjusted(&folder, "tiny.zip", rows);
    assert_has(&output.stderr, message);
    assert!(output.code == 2 && !folder.path("out/results.json").exists());
}

#[test]
fn the_instructor_may_choose_the_file() {
    let folder = with_downloads();
    let rows = "105,empty-handling,,,,,empty_handling.rs\n\
                123,empty-handling,,Swapped,,,swapped_123_12301_one_queue_stack.rs\n\
                123,one-queue-stack,,Swapped,,,empty_handling.rs\n114,,50,Marked on paper";
    let output = adjusted(&folder, "messy.zip", rows);
    for (id, score) in [("105", 40.0), ("123", 100.0), ("114", 50.0)] {
        assert_eq!(student(&folder, id)["score"], score);
        assert!(flagged(&folder, &output, id).is_empty());
    }
}

#[test]
fn only_what_was_late_is_penalised_and_that_can_be_waived() {
    let folder = with_downloads();
    folder.write(
        "hw3.toml",
        folder.read("hw3.toml") + "\n[late]\npenalty = 0.25\n",
    );
    adjusted(&folder, "tiny.zip resub.zip", "");
    assert_eq!(
        scores(&folder),
        json!({ "101": 100.0, "102": 85.0, "103": 40.0 })
    );
    adjusted(&folder, "tiny.zip resub.zip", "102,,,Extension,,yes");
    assert_eq!(student(&folder, "102")["score"], 100.0);

    fs::remove_dir_all(folder.path("out")).unwrap();
    assert_has(
        &adjusted(&folder, "moodle.zip", "").stdout,
        "penalty may be missed",
    );
    adjusted(&folder, "moodle.zip --gradebook moodle.csv", "");
    assert_eq!(student(&folder, "504")["score"], 75.0);
}

#[rstest]
#[case::the_total("103,,,,,,,102", 85.0)]
#[case::one_kata("103,empty-handling,,,,,,102", 85.0)]
#[case::waived("103,empty-handling,,,,,,102\n102,,,,,yes", 100.0)]
fn a_partner_shares_the_late_penalty(#[case] rows: &str, #[case] score: f64) {
    let folder = with_downloads();
    folder.write(
        "hw3.toml",
        folder.read("hw3.toml") + "\n[late]\npenalty = 0.25\n",
    );
    adjusted(&folder, "tiny.zip resub.zip", rows);
    assert_eq!(
        scores(&folder),
        json!({ "101": 100.0, "102": score, "103": score })
    );
}

#[test]
fn a_regrade_changes_katas_own_grades_and_leaves_no_stale_file() {
    let folder = with_downloads();
    grade(
        &folder,
        "tiny.zip --assignment hw3.toml --gradebook units-row.csv",
    );
    let uploaded = folder.read("out/gradebook-filled.csv");
    folder.write("export.csv", uploaded.replace("9.50,50.00", "9.50,45.00"));
    folder.write(
        "out/gradebook-filled.csv",
        uploaded.replace("20.00", "21.00"),
    );

    let output = grade(&folder, "tiny.zip resub.zip --assignment hw3.toml");
    assert!(!folder.path("out/gradebook-filled.csv").exists());
    assert_eq!(flagged(&folder, &output, "")[0], "put-aside");
    let kept = folder.path("out/kept").read_dir().unwrap().next().unwrap();
    assert_has(&fs::read_to_string(kept.unwrap().path()).unwrap(), "21.00");

    grade(
        &folder,
        "tiny.zip resub.zip --assignment hw3.toml --gradebook export.csv",
    );
    assert_eq!(last_cells(&folder), "-|50.00|45.00|50.00|20.00");
}

#[rstest]
#[case("canvas.zip --assignment peek.toml", "another assignment")]
#[case("moodle3.zip --assignment hw3.toml", "from a Canvas download")]
fn another_class_never_takes_over_the_folder(#[case] arguments: &str, #[case] why: &str) {
    let folder = with_downloads();
    grade(&folder, "tiny.zip --assignment hw3.toml");
    let before = folder.read("out/results.json");
    assert_has(&grade(&folder, arguments).stderr, why);
    assert_eq!(folder.read("out/results.json"), before);
}

#[test]
fn feedback_is_named_for_the_sites_bulk_upload() {
    let feedback = |arguments| {
        let folder = with_downloads();
        grade(&folder, arguments);
        unzip(fs::read(folder.path("out/feedback.zip")).unwrap())
    };
    let file = |files: &[(String, Vec<u8>)], name: &str| {
        files
            .iter()
            .find(|(own, _)| own == name)
            .expect(name)
            .1
            .clone()
    };
    let text = |bytes| String::from_utf8(bytes).unwrap();

    let canvas = feedback("messy.zip --assignment hw3.toml");
    assert_eq!(canvas.len(), 16);
    let annotated = text(file(&canvas, "slow_205_10500_feedback.rs"));
    assert!(
        annotated.contains("\npub struct")
            && annotated.contains("// HW3 Queues: 30 of 100 points.")
    );
    assert_eq!(
        unzip(file(&canvas, "oldcopy_106_10600_feedback.zip"))[0].0,
        "feedback.html"
    );
    file(
        &feedback("canvas-names.zip --assignment peek.toml"),
        "team1_4107_88213_feedback.rs",
    );

    let moodle = feedback("moodle-groups.zip --assignment peek.toml --gradebook moodle-groups.csv");
    assert_has(
        &text(file(&moodle, "Cy_13_assignsubmission_file/feedback.html")),
        "10 of 10",
    );
}

#[test]
fn identical_answers_are_listed_and_lose_nothing() {
    let own = specimen("core/cached_front.rs");
    let folder = class(&[
        ("a", solution("empty-handling")),
        ("b", &own),
        ("c", &own.replace('\n', "\r\n")),
        ("d", &format!("// Mine.\n{own}")),
    ]);
    folder.grade("in");
    assert_eq!(
        scores(&folder),
        json!({ "a": 10.0, "b": 10.0, "c": 10.0, "d": 10.0 })
    );
    let mut groups = folder.json("out/results.json")["identical"]
        .as_array()
        .unwrap()
        .clone();
    groups.sort_by_key(|group| group["ids"].to_string());
    let group = |is_solution, ids| json!({ "kata": "empty-handling", "is_solution": is_solution, "ids": ids });
    assert_eq!(
        groups,
        [group(true, json!(["a"])), group(false, json!(["b", "c"]))]
    );
}

#[test]
fn the_handout_stands_alone() {
    let folder = class(&[]);
    folder.write("a.toml", format!("{ASSIGNMENT}[late]\npenalty = 0.1\n"));
    folder.run(&["handout", "handout", "--assignment", "a.toml"]);
    insta::assert_snapshot!(folder.read("handout/ASSIGNMENT.md"));

    folder.write("handout/exercises/src/empty_handling.rs", right());
    let inside = |arguments| {
        Output::of(
            folder
                .command(arguments)
                .current_dir(folder.path("handout")),
        )
    };
    assert_has(&inside(&["show"]).stdout, "ASSIGNMENT.md");
    for arguments in [&["solution"][..], &["solution", "size", "--reveal"]] {
        let output = inside(arguments);
        assert_eq!((output.code, &*output.stdout), (2, ""));
    }
}

#[test]
fn an_old_download_never_lowers_a_grade_in_silence() {
    let folder = with_downloads();
    grade(&folder, "tiny.zip resub.zip --assignment hw3.toml");
    let output = grade(&folder, "tiny.zip --assignment hw3.toml");
    assert_eq!(student(&folder, "102")["score"], 100.0);
    assert_eq!(flagged(&folder, &output, "102"), ["result-kept"]);

    let folder = with_downloads();
    let output = grade(&folder, "resub.zip tiny.zip --assignment hw3.toml");
    assert_eq!(flagged(&folder, &output, "102"), ["choice"]);

    let folder = class(&[("a", &right())]);
    folder.grade("in");
    folder.write("in/a/empty_handling.rs", specimen("core/pour_back.rs"));
    let output = grade(&folder, "in --assignment a.toml");
    assert_eq!(flagged(&folder, &output, "a"), ["score-fell"]);
}

#[test]
fn a_decision_that_a_new_file_drops_is_flagged() {
    let folder = with_downloads();
    adjusted(&folder, "tiny.zip", "101,,90\n102,,80");
    let output = adjusted(&folder, "tiny.zip", "101,,95");
    assert!(flagged(&folder, &output, "101").is_empty());
    assert_eq!(flagged(&folder, &output, "102"), ["adjustments"]);
}

#[test]
fn on_moodle_only_the_resubmission_is_late_though_the_name_has_changed() {
    let folder = with_downloads();
    folder.write(
        "hw3.toml",
        folder.read("hw3.toml") + "\n[late]\npenalty = 0.5\n",
    );
    folder.write(
        "moodle.csv",
        folder.read("moodle.csv").replace("Ann Late", "Ann Later"),
    );
    let again = specimen("core/cached_front.rs");
    folder.write(
        "again/Ann Later_504_assignsubmission_file/empty_handling.rs",
        again,
    );
    grade(
        &folder,
        "moodle.zip again --assignment hw3.toml --gradebook moodle.csv",
    );
    assert_eq!(student(&folder, "504")["score"], 70.0);
}

#[test]
fn a_file_that_was_mangled_on_its_way_is_flagged() {
    let mangled = [
        ("prose", format!("Here is my answer:\n{}", right())),
        ("twice", right().repeat(2)),
        ("joined", right().replace('\n', " ")),
        (
            "merged",
            format!("<<<<<<< HEAD\n{}=======\n>>>>>>> main\n", right()),
        ),
        ("earned", right().replace("push(item)", "push(1)")),
    ];
    let folder = class(&mangled.each_ref().map(|(id, text)| (*id, &**text)));
    let output = grade(&folder, "in --assignment a.toml");
    for (id, _) in mangled {
        let expected = if id == "earned" { "" } else { "pasted" };
        assert_eq!(flagged(&folder, &output, id).join(" "), expected, "{id}");
    }
}

#[test]
fn an_earlier_result_stands_when_it_is_no_longer_clear_whose_the_work_is() {
    let folder = class(&[("ann", &right())]);
    grade(&folder, "in --assignment a.toml");
    let before = scores(&folder);

    fs::remove_file(folder.path("in/ann/empty_handling.rs")).unwrap();
    for name in ["bo", "cy", "ed"] {
        folder.write(
            &format!("in/ann/{name}/empty_handling.rs"),
            specimen("core/unguarded.rs"),
        );
    }
    folder.write("in/di/empty_handling.rs", right());
    let output = grade(&folder, "in --assignment a.toml");
    assert_has(&output.stdout, "several students' work");
    assert_eq!(student(&folder, "ann")["score"], before["ann"]);
}
