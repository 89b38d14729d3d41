//! In a workspace.

use std::fs;

use kata_catalog::Language::{self, Java, Python};
use kata_workspace::exercise;
use rstest::rstest;

use super::{assert_no_rust, files, kata, right, run, unguarded};
use crate::set_folders::{assert_error, succeeds, write_kata};
use crate::support::{Folder, assert_has, has};

fn workspace(language: Language) -> Folder {
    let folder = Folder::new();
    succeeds(folder.run(&["init", ".", "--language", language.id()]));
    folder
}

#[rstest]
fn a_learner_goes_from_one_kata_to_the_next(#[values(Python, Java)] language: Language) {
    if !has(language) {
        return;
    }
    let folder = workspace(language);
    let [first, second] = ["two-stack-queue", "peek"].map(|name| exercise(kata(name, language)));
    assert_has(&run(&folder, "check").stdout, "two-stack-queue: todo");
    folder.write(&first, unguarded(language));
    assert_has(&succeeds(run(&folder, "hint")), "eager-transfer");
    assert_has(&succeeds(run(&folder, "trace")), "outbox");

    folder.write(&first, right(language));
    assert_has(&succeeds(run(&folder, "next")), &second);
    assert_has(&folder.read(&second), "inbox.pop())");
    let report = run(&folder, "check --format json").report();
    assert_eq!((&*report.kata, report.finished.len()), ("peek", 2));
}

#[rstest]
fn it_has_no_rust_and_keeps_its_language(#[values(Python, Java)] language: Language) {
    let folder = workspace(language);
    assert_no_rust(&folder.path(""));
    folder.write(&exercise(kata("peek", language)), right(language));
    let before = files(&folder.path(""));
    for other in Language::ALL.into_iter().filter(|&other| other != language) {
        let output = folder.run(&["init", ".", "--language", other.id()]);
        assert_error(&output, &format!("is a workspace in {language}"));
    }
    assert_has(
        &succeeds(run(&folder, "init .")),
        "added 0 files, refreshed 0, and kept 1",
    );
    assert_eq!(files(&folder.path("")), before);
}

#[rstest]
fn a_reset_can_be_undone(#[values(Python, Java)] language: Language) {
    let (folder, peek) = (workspace(language), kata("peek", language));
    folder.write(&exercise(peek), right(language));
    let kept = format!("1.{}", language.extension());
    assert_has(&succeeds(run(&folder, "reset peek --yes")), &kept);
    assert_eq!(folder.read(&exercise(peek)), peek.skeleton());
    succeeds(run(&folder, "reset peek --undo"));
    assert_eq!(folder.read(&exercise(peek)), right(language));
}

#[test]
fn the_list_fits_a_screen_and_names_what_needs_rust() {
    let folder = workspace(Python);
    let list = succeeds(run(&folder, "list"));
    assert!(
        list.lines().count() < 24 && list.lines().all(|line| line.len() <= 80),
        "{list}"
    );
    let (open, closed) = list.split_once("In Rust only:").unwrap();
    for kata in kata_catalog::all() {
        let part = if kata.suits(Python) { open } else { closed };
        assert!(
            part.split([' ', ',', '.', '\n'])
                .any(|word| word == kata.name),
            "{list}"
        );
    }
    assert_error(&run(&folder, "check min-queue"), "Rust only");
    assert_error(&run(&folder, "reset min-queue --yes"), "Rust only");
}

#[rstest]
#[case::stored(include_str!("../../formats/workspace-2.toml"))]
#[case::damaged("<<<<<<< HEAD\n")]
fn the_language_is_known_from_the_manifest_or_else_the_answers(#[case] manifest: &str) {
    let folder = Folder::new();
    folder.write(".kata/workspace.toml", manifest);
    folder.write("exercises/peek.py", right(Python));
    folder.write("list.json", run(&folder, "list --format json").stdout);
    let list = folder.json("list.json");
    assert_eq!(list["language"], "python");
    assert_eq!(list["katas"][1]["standing"], "started");

    fs::remove_file(folder.path(".kata/workspace.toml")).unwrap();
    succeeds(run(&folder, "init ."));
    assert_no_rust(&folder.path(""));
}

#[test]
fn a_workspace_in_rust_is_stored_as_it_always_was() {
    let manifest = Folder::workspace().read(".kata/workspace.toml");
    assert!(manifest.starts_with("format = 1\n") && !manifest.contains("language"));
}

#[test]
fn a_kata_from_a_folder_is_practised_in_the_workspaces_language() {
    if !has(Python) {
        return;
    }
    let folder = workspace(Python);
    write_kata(&folder, "katas/tally");
    assert_has(&run(&folder, "check katas/tally").stdout, "tally: todo");
    folder.write("exercises/tally.py", super::PYTHON_TALLY);
    assert_has(&succeeds(run(&folder, "check tally")), "tally: pass");
}
