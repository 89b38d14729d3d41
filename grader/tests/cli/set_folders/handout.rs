//! In a handout.

use std::fs;

use rstest::rstest;

use super::{
    ASSIGNMENT, SOLUTION, assert_error, assert_no_secret, course, damage, right, succeeds,
    write_kata, wrong,
};
use crate::cargo_test::cargo_test;
use crate::support::{Folder, Output, assert_has, solution};

fn hand_out(folder: &Folder) -> Output {
    folder.run(&["handout", "out", "--assignment", "a.toml"])
}

fn as_student(folder: &Folder, arguments: &[&str]) -> Output {
    Output::of(folder.command(arguments).current_dir(folder.path("out")))
}

#[test]
fn cargo_alone_runs_the_public_cases() {
    let folder = course();
    succeeds(hand_out(&folder));
    fs::remove_dir_all(folder.path("katas")).unwrap();
    assert_no_secret(&folder.path("out"));
    let page = folder.read("out/ASSIGNMENT.md");
    assert_has(&page, "`cargo test tally::`");
    assert!(
        !page.contains("kata check") && !page.contains("container"),
        "{page}"
    );

    for command in [
        &[][..],
        &["check", "--all"],
        &["hint", "tally"],
        &["solution"],
    ] {
        assert_error(&as_student(&folder, command), "`cargo test tally::`");
    }
    succeeds(as_student(&folder, &["init", "."]));
    for (answer, outcome) in [
        (wrong(), "1 passed; 1 failed"),
        (right(), "2 passed; 0 failed"),
    ] {
        folder.write("out/exercises/src/tally.rs", answer);
        assert_has(&cargo_test(&folder, "out", "tally::").stdout, outcome);
    }
}

#[test]
fn a_built_in_kata_beside_it_is_graded_and_its_namesake_is_not() {
    let folder = Folder::new();
    write_kata(&folder, "peek");
    let own = ASSIGNMENT.replace("katas/tally", "./peek");
    folder.write("a.toml", own + "[[kata]]\nname = \"pour\"\npoints = 1\n");
    succeeds(hand_out(&folder));
    assert_has(
        &folder.read("out/ASSIGNMENT.md"),
        "In this folder, for `pour`:",
    );
    folder.write("out/exercises/src/pour.rs", solution("pour"));
    let all = as_student(&folder, &["check", "--all"]);
    assert_has(&all.stderr, "`cargo test peek::`");
    assert_eq!(succeeds(all).lines().count(), 1);
    assert_error(
        &as_student(&folder, &["check", "peek"]),
        "your instructor keeps",
    );
}

#[rstest]
fn a_broken_folder_is_not_handed_out(#[values(0, 1, 2, 3, 4)] way: usize) {
    let folder = course();
    let error = damage(&folder, "katas/tally", way);
    assert_error(&hand_out(&folder), error);
    assert!(!folder.path("out").exists());
}

#[test]
fn nor_is_a_task_that_quotes_the_solution() {
    let folder = course();
    folder.write(
        "katas/tally/task.md",
        format!("Like this:\n\n```\n{SOLUTION}```\n"),
    );
    assert_error(
        &hand_out(&folder),
        "task.md of `tally` holds its whole solution",
    );
}
