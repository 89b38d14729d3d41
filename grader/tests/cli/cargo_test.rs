//! Plain `cargo test` tries the learner's answers, with no `kata` and no network.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::{ASSIGNMENT, Folder, Output, PEEK, assert_has, solution, specimen};

pub(crate) fn cargo_test(folder: &Folder, project: &str, filter: &str) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--target-dir", "target", filter]);
    Output::of(cargo.current_dir(folder.path(project)))
}

/// The katas that have a test with this `outcome`, in alphabetical order.
fn modules<'a>(output: &'a Output, outcome: &str) -> Vec<&'a str> {
    let lines = output.stdout.lines();
    let mut modules: Vec<_> = lines
        .filter(|line| line.contains(&format!(" ... {outcome}")))
        .filter_map(|line| Some(line.strip_prefix("test ")?.split_once("::")?.0))
        .collect();
    modules.sort_unstable();
    modules.dedup();
    modules
}

fn solved_workspace() -> Folder {
    let folder = Folder::workspace();
    for kata in kata_catalog::all() {
        folder.write(&kata_workspace::exercise(kata), kata.solution());
    }
    folder
}

#[test]
fn every_skeleton_fails() {
    let output = cargo_test(&Folder::workspace(), "", "");
    assert_eq!(modules(&output, "ok"), [""; 0]);
    assert_eq!(modules(&output, "ignored"), ["write_the_test"]);
    let failed = modules(&output, "FAILED");
    assert_eq!(failed.len(), kata_catalog::all().len() - 1, "{failed:?}");
}

#[test]
fn the_solutions_pass_and_a_wrong_answer_fails_alone() {
    let folder = solved_workspace();
    let output = cargo_test(&folder, "", "");
    assert_eq!(output.code, 0, "{}{}", output.stdout, output.stderr);
    assert!(!output.stderr.contains("warning"), "{}", output.stderr);
    assert_eq!(modules(&output, "ok").len(), kata_catalog::all().len() - 1);
    assert_eq!(modules(&cargo_test(&folder, "", "peek::"), "ok"), ["peek"]);

    folder.write(PEEK, specimen("core/unguarded.rs"));
    assert_eq!(modules(&cargo_test(&folder, "", ""), "FAILED"), ["peek"]);
}

#[test]
fn an_answer_with_no_pub_is_told_so_and_stops_no_other() {
    let folder = solved_workspace();
    let private_type = solution("leetcode-232").replace("pub ", "");
    let private_methods = solution("leetcode-225").replace("pub fn", "fn");
    folder.write("exercises/src/leetcode_232.rs", private_type);
    folder.write("exercises/src/leetcode_225.rs", private_methods);

    let output = cargo_test(&folder, "", "");
    assert_eq!(modules(&output, "FAILED"), ["leetcode_225", "leetcode_232"]);
    assert_has(&output.stdout, "needs `pub` on `MyQueue` and on `new`");
}

#[test]
fn a_handout_tests_its_own_katas() {
    let folder = Folder::new();
    folder.write("a.toml", ASSIGNMENT);
    folder.run(&["handout", "out", "--assignment", "a.toml"]);
    assert_has(&folder.read("out/ASSIGNMENT.md"), "`cargo test`");
    let output = cargo_test(&folder, "out", "");
    assert_eq!(modules(&output, "FAILED"), ["empty_handling"]);

    let answer = "out/exercises/src/empty_handling.rs";
    folder.write(answer, solution("empty-handling"));
    assert_eq!(cargo_test(&folder, "out", "").code, 0);
}

#[test]
fn init_gives_tests_to_a_workspace_that_had_none() {
    let folder = Folder::new();
    let manifest = include_str!("../formats/workspace-1.toml");
    folder.write(".kata/workspace.toml", manifest);
    folder.write(PEEK, solution("peek"));
    folder.run(&["init", "."]);
    assert_eq!(modules(&cargo_test(&folder, "", ""), "ok"), ["peek"]);
}

#[test]
fn the_checkouts_tests_are_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../exercises/tests/katas.rs");
    let tests = Folder::workspace().read("tests/katas.rs");
    if env::var_os("KATA_RENEW").is_some() {
        fs::write(&path, &tests).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == tests,
        "exercises/tests/katas.rs is out of date. Renew it: KATA_RENEW=1 cargo test up_to_date"
    );
}
