//! What the pages say in cases that are hard to come by. `.ci/pages` tries the rest in a browser.

use std::fs;

use crate::support::{ASSIGNMENT, Folder, assert_has, right};

/// A class in which `ann` sent a right answer.
fn class() -> Folder {
    let folder = Folder::new();
    folder.write("a.toml", ASSIGNMENT);
    folder.write("in/ann/empty_handling.rs", right());
    folder
}

#[test]
fn a_student_who_is_not_graded_is_not_said_to_have_no_answer() {
    let folder = class();
    // Two students with one id cannot be told apart, so neither is graded.
    folder.write("canvas/bo_7_90_empty_handling.rs", right());
    folder.write(
        "moodle/Cy_7_assignsubmission_file/empty_handling.rs",
        right(),
    );
    folder.run(&[
        "grade",
        "canvas",
        "moodle",
        "--assignment",
        "a.toml",
        "--out",
        "out",
    ]);

    let class_page = folder.read("out/index.html");
    assert_has(&class_page, r#"class="soft">not graded</td>"#);
    let results = folder.json("out/results.json");
    let path = results["students"][0]["feedback"].as_str().unwrap();
    let feedback = folder.read(&format!("out/{path}"));
    assert_has(&feedback, "Not graded yet");
    assert!(!feedback.contains("empty_handling.rs"));
    for page in [class_page, feedback] {
        assert!(!page.to_lowercase().contains("no answer"));
    }
}

#[test]
fn a_result_from_an_earlier_release_says_why_it_has_no_code() {
    let folder = class();
    let earlier = include_str!("../formats/results-1.json");
    folder.write("out/results.json", earlier);
    folder.grade("in");
    assert_has(&folder.read("out/feedback/a.html"), "an earlier release");
}

#[test]
fn a_kept_result_says_that_its_copy_is_gone() {
    let folder = class();
    folder.grade("in");
    fs::remove_dir_all(folder.path("out/.cache/answers")).unwrap();
    folder.write("later/bo/empty_handling.rs", "");
    folder.grade("later");
    assert_has(&folder.read("out/feedback/ann.html"), "missing or damaged");
}

#[test]
fn lateness_without_a_penalty_changes_no_score() {
    let folder = class();
    folder.write("late/bo_LATE_7_90_empty_handling.rs", right());
    folder.grade("late");
    let feedback = folder.read("out/feedback/7.html");
    assert_has(&feedback, "Sent late, which does not change this score.");
}
