//! Which folders are students, and which are not.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use rstest::rstest;
use serde_json::json;

use super::{class, flagged, grade, scores, students};
use crate::support::{Output, right, specimen};

/// Each student is an id, with `?` after it if they are not graded.
#[rstest]
#[case::canvas_in_sections(&["Mon/ann_101_9001_@", "Mon/bo_102_9002_@", "Tue/cy_103_9003_@"], "101 102 103")]
#[case::moodle_in_sections(&["a/Ann_1_assignsubmission_file/@", "b/Bo_2_assignsubmission_file/@"], "1 2")]
#[case::folders_in_sections(&["Lab A/ann/@", "Lab A/sam/@", "lab2/sam/src/@"], "ann Lab A/sam lab2/sam")]
#[case::sections_of_another_name(&["Mon/ann/@", "Mon/bo/@", "Tue/cy/@", "Tue/di/@"], "Mon? Tue?")]
#[case::one_students_versions(&["ann/first/@", "ann/second/@", "bo/@", "cy/v1/@", "cy/v2/@"], "ann bo cy")]
#[case::numbers_in_a_files_name(&["ann/hw_3_1_@", "bo/hw_3_1_@"], "ann bo")]
#[case::an_owner_in_doubt(&["ann_4107_88213_20261234_@"], "4107-or-88213?")]
#[case::one_id_from_two_sites(&["ann_1_90_@", "Bo_1_assignsubmission_file/@"], "1#2? 1#1?")]
fn a_folder_for_a_section_is_not_a_student(#[case] paths: &[&str], #[case] expected: &str) {
    let folder = class(&[]);
    for path in paths {
        folder.write(
            &format!("in/{}", path.replace('@', "empty_handling.rs")),
            right(),
        );
    }
    let output = folder.grade("in");
    let describe = |student: &serde_json::Value| {
        let doubt = if student["score"] == 10.0 { "" } else { "?" };
        format!("{}{doubt}", student["id"].as_str().unwrap())
    };
    assert_eq!(
        students(&folder)
            .iter()
            .map(describe)
            .collect::<Vec<_>>()
            .join(" "),
        expected
    );
    assert_eq!(output.code, if expected.contains('?') { 2 } else { 0 });
}

#[test]
fn one_students_project_is_not_a_class() {
    let folder = class(&[]);
    folder.write("in/exercises/src/empty_handling.rs", right());
    let output = folder.grade("in");
    assert!(
        output.code == 2 && output.stderr.contains("no submissions"),
        "{}",
        output.stderr
    );
}

#[test]
fn the_solutions_in_a_checkout_are_not_the_students() {
    let folder = class(&[]);
    let skeleton = kata_catalog::find("empty-handling").unwrap().skeleton();
    folder.write("in/ann/kata/exercises/src/empty_handling.rs", skeleton);
    folder.write("in/ann/kata/solutions/src/empty_handling.rs", right());
    folder.write("in/bo/solutions/empty_handling.rs", right());
    let output = grade(&folder, "in --assignment a.toml");
    assert_eq!(scores(&folder), json!({ "ann": 0.0, "bo": 10.0 }));
    assert_eq!(flagged(&folder, &output, "ann"), ["wrong-file"]);
}

#[test]
fn a_download_may_be_a_tar_with_names_in_any_encoding() {
    let folder = class(&[]);
    for (name, answer) in [
        (b"\x94\x5c\x93\x6f", right()),
        (b"\x94\x5c\x94\x6f", specimen("core/pour_back.rs")),
    ] {
        let own = folder.path("in").join(OsStr::from_bytes(name));
        std::fs::create_dir_all(&own).unwrap();
        std::fs::write(own.join("empty_handling.rs"), answer).unwrap();
    }
    let mut tar = Command::new("tar");
    assert_eq!(
        Output::of(
            tar.args(["czf", "in.tar.gz", "in"])
                .current_dir(folder.path(""))
        )
        .code,
        0
    );
    for download in ["in", "in.tar.gz"] {
        folder.grade(download);
        assert_eq!(
            scores(&folder),
            json!({ r"\x94\\x93o": 10.0, r"\x94\\x94o": 5.0 })
        );
    }
}
