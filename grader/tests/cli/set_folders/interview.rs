//! In an interview plan.

use std::fs;

use rstest::rstest;

use super::{assert_error, assert_no_secret, damage, right, succeeds, write_kata, wrong};
use crate::support::{Folder, Output, assert_has};

const PLAN: &str = "title = \"Sums\"\nminutes = 9\n[[stage]]\nkata = \"tally\"\n";

fn planned(more: &str) -> Folder {
    let folder = Folder::new();
    write_kata(&folder, "plans/tally");
    folder.write("plans/plan.toml", format!("{PLAN}{more}"));
    folder
}

fn start(folder: &Folder, more: &[&str]) -> Output {
    folder.run(
        &[
            &["interview", "start", "mock", "--plan", "plans/plan.toml"],
            more,
        ]
        .concat(),
    )
}

#[test]
fn the_record_outlasts_the_folder() {
    let folder = planned("[[stage]]\nkata = \"./pour\"\n[[stage]]\nkata = \"pour\"\n");
    write_kata(&folder, "plans/pour");
    let run = |command| folder.run(&["interview", command, "mock"]);
    assert_has(&succeeds(start(&folder, &[])), "Keep a running total");
    assert_has(&run("check").stdout, "tally: todo");
    assert_has(&succeeds(run("hint")), "What must the type remember");
    folder.write("mock/answer.rs", wrong());
    assert_eq!(run("check").code, 1);
    folder.write("mock/answer.rs", right());
    let mut from_inside = folder.command(&["interview", "check", "."]);
    succeeds(Output::of(from_inside.current_dir(folder.path("mock"))));
    assert_has(&succeeds(run("next")), "Stage 2 of 3, pour-2");

    fs::remove_dir_all(folder.path("plans")).unwrap();
    assert_error(&run("check"), "there is no folder");
    succeeds(run("start"));
    succeeds(run("watch"));
    assert_has(&succeeds(run("next")), "Stage 3 of 3, pour");
    succeeds(run("finish"));
    assert_has(&succeeds(run("report")), "attempts 3");
    assert_has(&folder.read("mock/scorecard.html"), "Attempt 3 of 3");
    assert_no_secret(&folder.path("mock"));
}

#[test]
fn a_question_may_follow_the_kata_or_its_mistakes() {
    let folder = planned("");
    let question = "[[question]]\nid = 'wide'\nafter = ['tally', 'forgets']\npractise = 'tally'\n\
        ask = 'Why so wide a total?'\nanswer = 'It grows.'\npoints = ['Overflow']\n";
    folder.write("bank.toml", question);
    succeeds(start(&folder, &["--bank", "bank.toml"]));
    folder.write("mock/answer.rs", right());
    succeeds(folder.run(&["interview", "check", "mock"]));
    assert_has(
        &succeeds(folder.run(&["interview", "watch", "mock"])),
        "Why so wide",
    );
}

#[rstest]
fn a_broken_folder_starts_no_clock(#[values(0, 1, 3)] way: usize) {
    let folder = planned("");
    let error = damage(&folder, "plans/tally", way);
    assert_error(&start(&folder, &[]), error);
    assert!(!folder.path("mock").exists());
}
