//! In a workspace.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use super::{SKELETON, SOLUTION, assert_error, damage, right, succeeds, write_kata, wrong};
use crate::support::{Folder, Output, PEEK, assert_has};

const ANSWER: &str = "exercises/src/tally.rs";

fn workspace_with(path: &str) -> Folder {
    let folder = Folder::workspace();
    write_kata(&folder, path);
    folder
}

/// The name and standing of each kata from a folder.
fn listed(folder: &Folder) -> Vec<String> {
    let list = succeeds(folder.run(&["list", "--format", "json"]));
    let list: Value = serde_json::from_str(&list).unwrap();
    let katas = list["katas"].as_array().unwrap().iter();
    katas
        .filter(|kata| kata["track"] == "own")
        .map(|kata| format!("{} {}", kata["name"], kata["standing"]).replace('"', ""))
        .collect()
}

#[test]
fn a_learner_gets_from_the_skeleton_to_the_solution() {
    let folder = workspace_with("katas/tally");
    let first = folder.run(&["check", "katas/tally"]);
    assert_has(&first.stdout, "tally: todo");
    assert_has(&first.stderr, ANSWER);
    assert_eq!(folder.read(ANSWER), SKELETON);
    assert_has(&folder.read("exercises/src/lib.rs"), "pub mod tally;");
    assert_error(&folder.run(&["solution", "katas/tally"]), "not passed");

    folder.write(ANSWER, wrong());
    assert_eq!(listed(&folder), ["tally started"]);
    assert_has(&succeeds(folder.run(&["hint", "tally"])), "Hint 1");
    assert_has(&succeeds(folder.run(&["hint", "katas/tally/"])), "Hint 2");
    assert_has(&succeeds(folder.run(&["trace", "tally"])), "expected");

    folder.write(ANSWER, right());
    succeeds(folder.run(&["check", "tally"]));
    assert_has(&succeeds(folder.run(&["check"])), "tally: pass");
    assert_has(
        &succeeds(folder.run(&["hint"])),
        "What does each method cost?",
    );
    assert_has(
        &succeeds(folder.run(&["cost", "katas/tally"])),
        "the solution's",
    );
    assert_eq!(succeeds(folder.run(&["solution"])), SOLUTION);
    assert_has(&succeeds(folder.run(&["list"])), "tally");

    succeeds(folder.run(&["reset", "katas/tally", "--yes"]));
    assert_eq!(folder.read(ANSWER), SKELETON);
    succeeds(folder.run(&["reset", "tally", "--undo"]));
    succeeds(folder.run(&["init", "."]));
    assert_eq!(listed(&folder), ["tally passed"]);
    assert_has(&folder.read("exercises/src/lib.rs"), "pub mod tally;");
}

#[cfg(unix)]
#[test]
fn it_can_be_watched() {
    let folder = workspace_with("tally");
    let mut pty = crate::pty::Pty::start(&folder, &["watch", "tally"]);
    pty.expect(&["Keep a running total", "0 of 1 passed"]);
    folder.write(ANSWER, right());
    pty.expect(&["tally: pass", "1 of 1 passed"]);
    pty.press("q");
    pty.expect_clean_exit();
}

#[test]
fn no_two_katas_share_a_file_or_progress() {
    let folder = Folder::workspace();
    let peek = folder.read(PEEK);
    folder.write(ANSWER, "// My own notes.");
    for path in ["./peek", "a/tally", "b/tally", "a/../a/tally"] {
        write_kata(&folder, path);
        succeeds(folder.run(&["show", path]));
    }
    folder.write("exercises/src/tally_3.rs", right());
    succeeds(folder.run(&["check", "b/tally"]));
    assert_eq!(
        listed(&folder),
        ["peek-2 new", "tally-2 new", "tally-3 passed"]
    );
    assert_eq!(folder.read(ANSWER), "// My own notes.");
    assert_eq!(folder.read(PEEK), peek);
}

#[rstest]
#[case("My kata v1.2", "my_kata_v1_2")]
#[case("2sum/", "kata_2sum")]
#[case("lib", "kata_lib")]
fn any_folder_gets_a_file_that_cargo_takes(#[case] path: &str, #[case] module: &str) {
    let folder = workspace_with(path);
    succeeds(folder.run(&["show", path]));
    folder.write(&format!("exercises/src/{module}.rs"), right());
    assert_has(
        &folder.read("exercises/src/lib.rs"),
        &format!("mod {module};"),
    );
    let mut from_inside = folder.command(&["check", "."]);
    succeeds(Output::of(from_inside.current_dir(folder.path(path))));
    assert_eq!(listed(&folder).len(), 1);
}

#[test]
fn a_folder_that_moves_keeps_its_answer() {
    let folder = workspace_with("old/tally");
    succeeds(folder.run(&["show", "old/tally"]));
    folder.write(ANSWER, right());
    succeeds(folder.run(&["check", "tally"]));

    fs::rename(folder.path("old"), folder.path("new")).unwrap();
    for command in [&["check"][..], &["check", "tally"], &["check", "--all"]] {
        assert_error(&folder.run(command), "give its new path");
    }
    assert_has(&folder.run(&["list"]).stderr, "old/tally");
    assert_eq!(folder.run(&["check", "peek"]).code, 1);
    succeeds(folder.run(&["check", "new/tally"]));
    assert_eq!(listed(&folder), ["tally passed"]);
}

#[rstest]
fn a_broken_folder_gives_no_verdict(#[values(0, 1, 2)] way: usize) {
    let folder = workspace_with("katas/tally");
    succeeds(folder.run(&["show", "katas/tally"]));
    folder.write(ANSWER, right());
    let error = damage(&folder, "katas/tally", way);
    for kata in ["tally", "katas/tally"] {
        assert_error(&folder.run(&["check", kata]), error);
    }
    assert_eq!(folder.read(ANSWER), right());
}

#[test]
fn the_first_list_of_folders_opens_and_a_damaged_one_is_kept() {
    let folder = workspace_with("katas/tally");
    folder.write(
        ".kata/folders.toml",
        include_str!("../../formats/folders-1.toml"),
    );
    assert_eq!(listed(&folder), ["my-tally new"]);

    folder.write(".kata/folders.toml", "<<<<<<<");
    assert_error(
        &folder.run(&["check", "katas/tally"]),
        "folders.toml is damaged",
    );
    succeeds(folder.run(&["show", "peek"]));
    assert_eq!(folder.read(".kata/folders.toml"), "<<<<<<<");
}

#[test]
fn the_hints_speak_of_nothing_that_is_not_there() {
    let folder = workspace_with("tally");
    let kata = kata_catalog::open(folder.path("tally").to_str().unwrap()).unwrap();
    let topics = "todo pass fail compile-error timeout crash refused declaration pasted \
        second-file no-trace too-slow shared-state";
    for topic in topics.split(' ') {
        let hints = kata.hints(topic).unwrap().expect(topic).steps.concat();
        for word in ["box", "stack", "container", "queue", "push", "pop", "item"] {
            assert!(!hints.contains(word), "`{topic}` speaks of a {word}");
        }
    }
}
