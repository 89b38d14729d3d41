//! In an assignment.

use rstest::rstest;

use super::{
    ASSIGNMENT, SOLUTION, assert_error, assert_no_secret, course, damage, in_new, right, succeeds,
    write_kata, wrong,
};
use crate::support::{Folder, assert_has, edit};

fn scores(folder: &Folder) -> Vec<f64> {
    let results = folder.json("out/results.json");
    let students = results["students"].as_array().unwrap().iter();
    students
        .map(|student| student["score"].as_f64().unwrap())
        .collect()
}

#[test]
fn a_class_gets_partial_credit_and_private_checks() {
    let folder = Folder::new();
    write_kata(&folder, "course/katas/tally");
    let private = "traces = [\"add 31337, total\"]\n[credit]\nwrong = 0.5\n";
    folder.write("course/a.toml", format!("{ASSIGNMENT}{private}"));
    let slow = "pub struct Tally(Vec<i32>);
        impl Tally {
            pub fn new() -> Self { Self(Vec::new()) }
            pub fn add(&mut self, amount: i32) { self.0.push(amount) }
            pub fn total(&self) -> i64 { self.0.iter().map(|&amount| i64::from(amount)).sum() }
        }";
    let unfinished = edit(&right(), "{ self.sum }", "{ todo!() }");
    let picky = edit(
        &right(),
        "self.sum +=",
        "assert!(amount != 31336 + 1); self.sum +=",
    );
    let answers = [right(), slow.to_owned(), unfinished, wrong(), picky];
    for (student, answer) in ('a'..).zip(answers) {
        folder.write(&format!("in/{student}/tally.rs"), answer);
    }
    succeeds(folder.run(&[
        "grade",
        "in",
        "--assignment",
        "course/a.toml",
        "--out",
        "out",
    ]));
    assert_eq!(scores(&folder), [8.0, 4.0, 3.0, 2.0, 4.0]);
    let page = folder.read("out/index.html");
    assert_has(&page, "too-slow");
    assert_has(&page, "add 31337");
    let feedback = folder.json("out/results.json")["students"][4]["feedback"].clone();
    let feedback = folder.read(&format!("out/{}", feedback.as_str().unwrap()));
    assert!(feedback.contains("not a private one") && !feedback.contains("31337"));
    assert_no_secret(&folder.path("out"));
}

#[test]
fn a_change_to_the_folder_regrades() {
    let folder = course();
    folder.write("in/a/tally.rs", right());
    assert_has(&succeeds(folder.grade("in")), "1 new answer");
    assert_has(&succeeds(folder.grade("in")), "0 new answers");
    assert_eq!(scores(&folder), [8.0]);
    folder.write("katas/tally/solution.rs", edit(SOLUTION, "+=", "-="));
    succeeds(folder.grade("in"));
    assert_eq!(scores(&folder), [0.0]);
}

#[rstest]
fn a_broken_folder_changes_no_score(#[values(0, 1, 2, 3, 4)] way: usize) {
    let folder = course();
    folder.write("in/a/tally.rs", right());
    succeeds(folder.grade("in"));
    let error = damage(&folder, "katas/tally", way);
    assert_error(&folder.grade("in"), error);
    assert_eq!(scores(&folder), [8.0]);
}

#[test]
fn one_answer_is_never_taken_for_two_katas() {
    let folder = course();
    let and = |path: &str| {
        write_kata(&folder, path);
        folder.write(
            "a.toml",
            format!("{ASSIGNMENT}[[kata]]\nname = \"{path}\"\npoints = 1\n"),
        );
        folder.grade("in")
    };
    folder.write("in/a/tally.rs", right());
    assert_error(
        &and("other/Tally"),
        "a.toml:6: an earlier kata's answer is tally.rs too",
    );
    succeeds(and("2nd go"));
    assert_eq!(scores(&folder), [8.0]);
}

/// Unconfined, the attempt gets through, and the solution then replies otherwise.
#[rstest]
#[case(r#"std::fs::read("DIR/notes.txt")"#)]
#[case(r#"std::fs::write("DIR/notes.txt", "changed")"#)]
fn the_solution_is_confined(#[case] attempt: &str) {
    let folder = course();
    folder.write("notes.txt", "mine");
    folder.write("in/a/tally.rs", right());
    let attempt = attempt.replace("DIR", folder.path("").to_str().unwrap());
    let code = format!(
        "static GOT: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {attempt}.is_ok());
        if *GOT {{ return Self {{ swordfish: 1 }}; }}"
    );
    folder.write("katas/tally/solution.rs", in_new(SOLUTION, &code));
    succeeds(folder.grade("in"));
    assert_eq!(
        (scores(&folder), &*folder.read("notes.txt")),
        (vec![8.0], "mine")
    );
    succeeds(folder.run(&[
        "grade",
        "in",
        "--assignment",
        "a.toml",
        "--out",
        "out",
        "--unconfined",
    ]));
    assert_eq!(scores(&folder), [0.0]);
}

#[test]
fn an_answer_cannot_read_the_solution() {
    let folder = course();
    let path = folder.path("katas/tally/solution.rs");
    let reads = format!("assert!(std::fs::read({path:?}).is_err());");
    folder.write("in/a/tally.rs", in_new(&right(), &reads));
    folder.write(
        "in/b/tally.rs",
        format!("{}compile_error!(include_str!({path:?}));", right()),
    );
    succeeds(folder.grade("in"));
    assert_eq!(scores(&folder), [8.0, 0.0]);
    assert_no_secret(&folder.path("out"));
}
