//! Downloads and gradebooks that could put a wrong grade into the upload file.

use rstest::rstest;
use serde_json::json;

use super::{flagged, grade, last_cells, scores, student, students, with_downloads};
use crate::support::{Folder, Output, assert_has};

fn graded(arguments: &str) -> (Folder, Output) {
    let folder = with_downloads();
    let output = grade(&folder, arguments);
    (folder, output)
}

fn with_hw3(arguments: &str) -> (Folder, Output) {
    graded(&format!("--assignment hw3.toml {arguments}"))
}

fn with_peek(arguments: &str) -> (Folder, Output) {
    graded(&format!("--assignment peek.toml {arguments}"))
}

/// Whether the gradebook's `row` has `cell` among its cells.
fn row_has(folder: &Folder, row: &str, cell: &str) -> bool {
    let filled = folder.read("out/gradebook-filled.csv");
    let row = filled.lines().find(|line| line.contains(row)).unwrap();
    row.contains(cell)
}

#[test]
fn a_grade_that_a_person_gave_is_kept_until_told_otherwise() {
    let (folder, output) = with_hw3("tiny.zip --gradebook override.csv");
    assert_eq!(last_cells(&folder), "100.00|0.00|85.00|EX");
    for id in ["101", "102", "103"] {
        assert_eq!(flagged(&folder, &output, id), ["grade-kept"]);
    }

    let output = grade(
        &folder,
        "--assignment hw3.toml tiny.zip --gradebook override.csv --overwrite",
    );
    assert_eq!(last_cells(&folder), "100.00|100.00|40.00|EX");
    assert_eq!(flagged(&folder, &output, "102"), ["grade-replaced"]);
}

#[rstest]
#[case("thousand.csv", "000\"|1000.00|400.00|400.00")]
#[case("units-row.csv", "-|50.00|50.00|20.00|20.00")]
fn scores_are_scaled_to_the_columns_maximum(#[case] gradebook: &str, #[case] cells: &str) {
    let (folder, _) = with_hw3(&format!("tiny.zip --gradebook {gradebook}"));
    assert_eq!(last_cells(&folder), cells);
}

#[test]
fn a_resubmission_is_merged_together_or_one_after_the_other() {
    let expected = json!({ "101": 100.0, "102": 100.0, "103": 40.0 });
    let (folder, output) = with_hw3("tiny.zip resub.zip");
    assert_eq!(scores(&folder), expected);
    assert_eq!(student(&folder, "102")["late"], true);
    assert!(flagged(&folder, &output, "101").is_empty());

    let (folder, _) = with_hw3("tiny.zip");
    for _ in 0..2 {
        let output = grade(&folder, "--assignment hw3.toml resub.zip");
        assert_eq!(scores(&folder), expected);
        for id in ["101", "102", "103"] {
            assert_eq!(flagged(&folder, &output, id), ["result-kept"]);
        }
        assert_has(&folder.read("out/feedback/101.html"), "fn enqueue");
    }
}

#[test]
fn a_messy_class_is_graded_or_flagged() {
    let (folder, output) = with_hw3("messy.zip");
    assert_eq!(output.code, 0);
    for (id, first_kata, causes) in [
        ("105", 60.0, "choice"),
        ("107", 0.0, "second-file"),
        ("108", 0.0, "pasted"),
        ("109", 0.0, "pasted"),
        ("112", 60.0, ""),
        ("113", 0.0, "unopened"),
        ("114", 0.0, "missing"),
        ("123", 0.0, "wrong-file"),
        ("125", 60.0, ""),
        ("203", 60.0, "missing choice"),
        ("208", 36.0, "missing"),
        ("209", 36.0, "missing"),
        ("214", 60.0, "missing"),
    ] {
        assert_eq!(
            student(&folder, id)["katas"][0]["score"],
            first_kata,
            "{id}"
        );
        assert_eq!(flagged(&folder, &output, id).join(" "), causes, "{id}");
    }
    let page = folder.read("out/feedback/107.html");
    assert!(page.contains("one file") && !page.contains("create file"));
}

#[test]
fn a_moodle_worksheet_gives_lateness_and_keeps_its_own() {
    let (folder, output) = with_hw3("moodle.zip --gradebook moodle.csv");
    assert!(
        row_has(&folder, "506", ",85.00,100.00,")
            && row_has(&folder, "506", "-,\"Regrade granted by TA\"")
    );
    assert!(row_has(
        &folder,
        "503",
        "Kata: 40 of 100; empty-handling (eager-transfer)"
    ));
    assert_eq!(flagged(&folder, &output, "506"), ["grade-kept"]);
    assert_eq!(flagged(&folder, &output, "507"), ["missing"]);
    assert_eq!(flagged(&folder, &output, "508"), ["sent-nothing"]);
    let late: Vec<_> = students(&folder)
        .into_iter()
        .filter(|student| student["late"] == true)
        .collect();
    assert!(matches!(&late[..], [only] if only["id"] == "504"));
}

#[rstest]
#[case("moodle-empty-max.csv", "grading,50.00,,", "grading,20.00,50.00,")]
#[case("moodle-column-order.csv", "Yes,50.00,50.00,", "Yes,50.00,20.00,")]
fn an_odd_worksheet_is_filled(#[case] gradebook: &str, #[case] right: &str, #[case] wrong: &str) {
    let (folder, _) = with_hw3(&format!("moodle3.zip --gradebook {gradebook}"));
    assert!(row_has(&folder, "502", right) && row_has(&folder, "503", wrong));
}

#[test]
fn a_partner_can_be_given_the_groups_grade() {
    let arguments = "--assignment hw3.toml canvas-group.zip --gradebook canvas-group.csv";
    let (folder, output) = graded(arguments);
    assert_eq!(flagged(&folder, &output, "102"), ["sent-nothing"]);

    folder.write(
        "adjust.csv",
        "id,kata,points,reason,same_as\n102,,,Team Red,101\n",
    );
    let output = grade(&folder, &format!("{arguments} --adjustments adjust.csv"));
    assert_eq!(last_cells(&folder), "100.00|100.00|100.00");
    assert!(flagged(&folder, &output, "102").is_empty());
    assert_has(&folder.read("out/feedback/102.html"), "13 of 13 cases");

    grade(&folder, "--assignment hw3.toml canvas-group.zip");
    assert_has(&folder.read("out/gradebook.csv"), ",102,,100.00");
}

#[test]
fn blackboard_has_one_student_for_each_username() {
    let (folder, output) = with_hw3("blackboard.zip");
    assert_eq!(scores(&folder), json!({ "ann": 100.0, "bo": 100.0 }));
    assert!(!output.stdout.contains("upload"));
}

#[test]
fn blackboards_own_record_is_no_file_of_the_students() {
    let folder = with_downloads();
    folder.write("in/HW3_cy_attempt_2026-03-01-10-00-00.txt", "Name: Cy");
    let output = grade(&folder, "--assignment hw3.toml in");
    assert_has(&output.stdout.replace('\n', " "), "no file.");
    assert!(!output.stdout.contains("receipt"), "{}", output.stdout);
}

#[test]
fn a_teams_grade_goes_to_its_members() {
    // Without the worksheet, the teams' numbers are all that is known.
    let (folder, _) = with_peek("moodle-groups.zip");
    grade(
        &folder,
        "--assignment peek.toml moodle-groups.zip --gradebook moodle-groups.csv",
    );
    for (participant, cells) in [
        ("11", ",10.00,10.00"),
        ("12", ",0.00,10.00"),
        ("13", ",10.00,10.00"),
        ("14", ",0.00,10.00"),
    ] {
        assert!(row_has(&folder, participant, cells), "{participant}");
    }
    assert_eq!(students(&folder).len(), 4);
}

#[test]
fn an_sis_id_is_not_a_canvas_id() {
    let (folder, _) = with_peek("canvas.zip --gradebook canvas-sis.csv");
    assert!(row_has(&folder, "Mira", "Lab,10.00,") && row_has(&folder, "Ian", "Lab,,"));
}

#[test]
fn a_number_in_a_name_is_not_an_id() {
    let (folder, output) = with_peek("canvas-names.zip");
    let expected = json!({
        "4107": 10.0, "4108": 0.0, "4109": 10.0, "4110": 10.0, "4111": 10.0, "4112": 10.0, "4113": 0.0,
    });
    assert_eq!(scores(&folder), expected);
    assert_eq!(flagged(&folder, &output, "4113"), ["missing"]);
}

#[rstest]
#[case("canvas-anon.zip", "until it is posted", 0)]
#[case("moodle-one.zip", "worksheet", 0)]
#[case("moodle-one.zip --gradebook moodle-scale.csv", "scale of words", 2)]
#[case(
    "moodle-one.zip --gradebook canvas-sis.csv",
    "not those of a Canvas gradebook",
    2
)]
fn nothing_is_offered_that_the_site_would_refuse(
    #[case] arguments: &str,
    #[case] why: &str,
    #[case] code: i32,
) {
    let (folder, output) = with_peek(arguments);
    assert_has(&output.stdout, why);
    assert_eq!(flagged(&folder, &output, "")[0], "no-upload");
    assert!(
        !output.stdout.contains("and upload") && !folder.path("out/gradebook-filled.csv").exists()
    );
    assert_eq!(output.code, code);
}

#[test]
fn a_locked_row_is_left() {
    let (folder, output) = with_peek("moodle-one.zip --gradebook moodle-blind.csv");
    assert_eq!(
        folder.read("out/gradebook-filled.csv"),
        folder.read("moodle-blind.csv")
    );
    assert_eq!(flagged(&folder, &output, "11"), ["not-written"]);
    assert!(!folder.read("out/index.html").contains("No submission"));
}

#[test]
fn a_german_worksheet_is_filled() {
    let (folder, _) = with_peek("moodle-one.zip --gradebook moodle-de.csv");
    assert!(row_has(&folder, "Ann", "Abgegeben,\"100,00\",\"100,00\""));
}

#[test]
fn names_in_an_old_encoding_stay_apart() {
    assert_eq!(students(&with_peek("sjis.zip").0).len(), 3);
}

#[test]
fn an_odd_compression_is_never_a_zero() {
    let (folder, output) = with_peek("compressions.zip");
    let expected = json!({ "1": null, "2": null, "3": 10.0, "4": 10.0, "5": 10.0, "6": 10.0 });
    assert_eq!((scores(&folder), output.code), (expected, 2));
    assert_eq!(flagged(&folder, &output, "1"), ["not-graded"]);
    assert!(!folder.read("out/gradebook.csv").contains("bz"));
}

#[test]
fn junit_has_only_what_xml_allows() {
    let junit = with_peek("junit.zip").0.read("out/junit.xml");
    assert!(junit.contains("mismatched types") && !junit.contains(['\u{fffe}', '\u{ffff}']));
}
