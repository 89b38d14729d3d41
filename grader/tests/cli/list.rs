//! `kata list`, and a workspace that is older than some of the katas in it.

use std::fs;

use kata_catalog::Track;

use crate::support::{Folder, OLD_PROGRESS, assert_has, solution};

/// With a line left for the prompt.
#[track_caller]
fn assert_all_fit_a_screen(list: &str) {
    assert!(list.lines().count() < 24, "{list}");
    assert!(list.lines().all(|line| line.len() <= 80), "{list}");
    for kata in kata_catalog::all() {
        assert!(
            list.split_whitespace().any(|word| word == kata.name),
            "{list}"
        );
    }
}

#[test]
fn every_kata_fits_one_screen_whatever_the_progress() {
    assert_all_fit_a_screen(&Folder::new().run(&["list"]).stdout);

    let folder = Folder::workspace();
    let mut progress = "format = 1\ncurrent = \"leetcode-232\"\n".to_owned();
    for kata in kata_catalog::all() {
        progress += &format!("[katas.{}]\npassed = \"0\"\nrevealed = true\n", kata.name);
    }
    folder.write(OLD_PROGRESS, progress);
    let list = folder.run(&["list"]).stdout;
    assert_all_fit_a_screen(&list);
    assert_has(&list, "> leetcode-232 MyQueue *");
}

#[test]
fn the_full_list_has_every_title() {
    let list = Folder::new().run(&["list", "--full"]).stdout;
    for kata in kata_catalog::all() {
        assert_has(&list, &kata.title);
    }
}

#[test]
fn what_an_interview_asks_comes_straight_after_the_core() {
    let mut tracks: Vec<_> = kata_catalog::all().iter().map(|kata| kata.track).collect();
    tracks.dedup();
    assert_eq!(
        tracks,
        [
            Track::Core,
            Track::Leetcode,
            Track::FollowUps,
            Track::Relatives
        ]
    );
}

#[test]
fn a_workspace_from_before_a_kata_goes_on_and_says_how_to_get_it() {
    const CATCH_UP: &str = "lacks the newest katas. `kata init ./` adds them";
    let folder = Folder::new();
    folder.write(
        ".kata/workspace.toml",
        include_str!("../formats/workspace-1.toml"),
    );
    for name in ["peek", "size", "leetcode-232"] {
        let kata = kata_catalog::find(name).unwrap();
        folder.write(&kata_workspace::exercise(kata), solution(name));
    }
    assert_has(&folder.run(&["list"]).stderr, CATCH_UP);
    let all = folder.run(&["check", "--all"]);
    assert_eq!((all.code, all.stdout.lines().count()), (0, 3));
    assert_has(&all.stderr, CATCH_UP);
    assert_has(&folder.run(&["next"]).stdout, "`kata init ./`");

    // A file that `init` did write is another matter.
    fs::remove_file(folder.path("exercises/src/size.rs")).unwrap();
    assert_has(
        &folder.run(&["check", "--all"]).stderr,
        "size.rs is missing",
    );

    folder.run(&["init", "."]);
    assert_eq!(folder.run(&["list"]).stderr, "");
    assert_has(&folder.run(&["check"]).stdout, ": todo");
}
