//! The learner's work is never lost.

use std::process::Command;
use std::{fs, thread};

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{
    FIRST, Folder, OLD_PROGRESS, Output, PEEK, PROGRESS, assert_has, edit, right, solution,
};

fn list(folder: &Folder) -> Value {
    serde_json::from_str(&folder.run(&["list", "--format", "json"]).stdout).unwrap()
}

#[test]
fn a_workspace_is_an_ordinary_cargo_project() {
    let folder = Folder::workspace();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--target-dir", "target"]);
    let output = Output::of(cargo.current_dir(folder.path("")));
    assert!(
        output.code == 0 && !output.stderr.contains("warning"),
        "{}",
        output.stderr
    );
}

#[test]
fn init_refreshes_what_is_untouched_and_keeps_every_edit() {
    let folder = Folder::new();
    folder.write(
        ".kata/workspace.toml",
        include_str!("../formats/workspace-1.toml"),
    );
    folder.write(PEEK, "// An older skeleton.\r\n");
    folder.write("exercises/src/size.rs", "// Mine.\n");
    folder.write("exercises/src/lib.rs", "mod peek; // Mine.");

    assert_has(
        &folder.run(&["init", "."]).stdout,
        "refreshed 1, and kept 2",
    );
    assert_eq!(
        folder.read(PEEK),
        kata_catalog::find("peek").unwrap().skeleton()
    );
    assert_eq!(folder.read("exercises/src/size.rs"), "// Mine.\n");
    let modules = folder.read("exercises/src/lib.rs");
    assert!(
        modules.starts_with("mod peek; // Mine.\n") && modules.contains("mod two_stack_queue;")
    );
    assert_has(
        &folder.run(&["init", "."]).stdout,
        "added 0 files, refreshed 0",
    );
}

#[test]
fn init_leaves_another_project_alone() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "");
    assert_eq!(folder.run(&["init", "."]).code, 2);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn next_carries_passing_code_and_adds_the_stub() {
    let folder = Folder::workspace();
    assert_eq!(folder.run(&["next"]).code, 1);
    folder.write("exercises/src/size.rs", "does not compile");
    folder.write(FIRST, format!("// Mine.\n{}", solution("two-stack-queue")));
    assert_eq!(folder.run(&["next"]).code, 0);

    assert!(folder.read(PEEK).starts_with("// Mine.\n"));
    assert_has(&folder.run(&["check"]).stdout, "`peek` reached a `todo!()`");
    folder.write(
        PEEK,
        edit(
            &folder.read(PEEK),
            "todo!()",
            "self.refill(); self.outbox.peek()",
        ),
    );
    assert_eq!(folder.run(&["next"]).code, 0);
    assert_eq!(folder.read("exercises/src/size.rs"), "does not compile");
    assert_eq!(list(&folder)["current"], "size");
}

#[test]
fn a_pass_is_tied_to_its_text_and_moves_with_the_folder() {
    let folder = Folder::new();
    folder.run(&["init", "old"]);
    folder.write(&format!("old/{FIRST}"), right());
    let mut check = folder.command(&["check"]);
    assert_eq!(
        Output::of(check.current_dir(folder.path("old/exercises/src"))).code,
        0
    );

    let moved = Folder::new();
    for name in [".kata", "exercises"] {
        fs::rename(folder.path("old").join(name), moved.path(name)).unwrap();
    }
    moved.write(FIRST, right().replace('\n', "\r\n"));
    assert_eq!(list(&moved)["katas"][0]["standing"], "passed");
    moved.write(FIRST, right() + "// More.");
    assert_eq!(list(&moved)["katas"][0]["standing"], "edited");
}

#[test]
fn reset_keeps_every_answer_that_it_replaces() {
    let folder = Folder::workspace();
    let skeleton = folder.read(PEEK);
    let first = b"\xff\xfe not even text";
    folder.write(PEEK, first);
    assert_eq!(folder.run(&["reset", "peek"]).code, 2);
    for _ in 0..2 {
        folder.run(&["reset", "peek", "--yes"]);
        assert_eq!(folder.read(PEEK), skeleton);
    }
    folder.write(PEEK, "second");
    folder.run(&["reset", "peek", "--undo"]);
    assert_eq!(fs::read(folder.path(PEEK)).unwrap(), first);
    folder.run(&["reset", "peek", "--undo"]);
    assert_eq!(folder.read(PEEK), "second");
    assert_eq!(folder.run(&["reset", "size", "--undo"]).code, 2);
}

#[test]
fn progress_in_format_1_opens_whole() {
    let folder = Folder::workspace();
    folder.write(OLD_PROGRESS, include_str!("../formats/progress-1.toml"));
    folder.write(FIRST, "// passed\n");
    assert_has(&folder.run(&["hint"]).stdout, "Hint 3 of 3");

    // That has brought it all into the new file.
    fs::remove_file(folder.path(OLD_PROGRESS)).unwrap();
    let list = list(&folder);
    assert_eq!(list["current"], "peek");
    assert_eq!(list["katas"][0]["standing"], "passed");
    assert_eq!(list["katas"][1]["revealed"], true);
    assert_has(&folder.read(PROGRESS), "from-a-later-release");
}

#[rstest]
#[case::conflict("<<<<<<< HEAD\nformat = 1\n", "damaged")]
#[case::empty("", "damaged")]
#[case::unknown_key("format = 1\nstars = 3\n", "damaged")]
#[case::newer("format = 99\nstars = 3\n", "newer")]
fn progress_that_cannot_be_read_is_kept_and_named(#[case] text: &str, #[case] why: &str) {
    let folder = Folder::workspace();
    folder.write(OLD_PROGRESS, text);
    folder.write(FIRST, right());
    let output = folder.run(&["check"]);
    assert_eq!((output.code, &*folder.read(OLD_PROGRESS)), (0, text));
    assert_eq!(output.stderr.matches("progress.toml").count(), 1);
    assert_has(&output.stderr, why);
}

#[test]
fn many_terminals_at_once_lose_nothing() {
    let folder = &Folder::workspace();
    thread::scope(|scope| {
        for kata in kata_catalog::all() {
            scope.spawn(|| folder.run(&["solution", kata.name, "--reveal"]));
        }
    });
    let list = list(folder);
    assert!(
        list["katas"]
            .as_array()
            .unwrap()
            .iter()
            .all(|kata| kata["revealed"] == true)
    );
}

#[test]
fn progress_in_format_2_opens_whole() {
    let folder = Folder::workspace();
    folder.write(PROGRESS, include_str!("../formats/progress-2.jsonl"));
    folder.write(FIRST, "// passed\n");
    assert_has(&folder.run(&["hint"]).stdout, "Hint 3 of 3");
    let list = folder.list_at(0);
    assert_eq!(list["current"], "peek");
    let first = &list["katas"][0];
    assert_eq!(
        json!([
            first["standing"],
            first["best_seconds"],
            first["due_in_days"]
        ]),
        json!(["passed", 250, 3])
    );
    assert_eq!(list["katas"][1]["revealed"], true);
}

#[test]
fn a_conflict_in_format_1_loses_neither_side() {
    let folder = Folder::workspace();
    let conflict = "format = 1\n<<<<<<< HEAD\ncurrent = 'peek'\n[katas.peek]\npassed = '0'\n=======\n\
        current = 'size'\n[katas.size]\npassed = '0'\n>>>>>>> other\n";
    folder.write(OLD_PROGRESS, conflict);
    let list = list(&folder);
    assert_eq!(
        json!([
            list["current"],
            list["katas"][1]["standing"],
            list["katas"][2]["standing"]
        ]),
        json!(["peek", "edited", "edited"])
    );
}

#[test]
fn two_clones_merge_with_no_conflict() {
    let folder = Folder::new();
    let git = |clone: &str, line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=A", "-c", "user.email=a@example.org"]);
        let output = Output::of(git.args(line.split(' ')).current_dir(folder.path(clone)));
        assert_eq!(output.code, 0, "{}{}", output.stdout, output.stderr);
    };
    let kata = |clone: &str, arguments: &[&str]| {
        Output::of(folder.command(arguments).current_dir(folder.path(clone)))
    };
    folder.run(&["init", "home"]);
    let old = include_str!("../formats/progress-1.toml");
    folder.write(&format!("home/{OLD_PROGRESS}"), old);
    for line in [
        "init --quiet",
        "add .",
        "commit --quiet -m first",
        "clone --quiet . ../work",
    ] {
        git("home", line);
    }
    for (clone, name) in [("home", "peek"), ("work", "size")] {
        folder.write(&format!("{clone}/exercises/src/{name}.rs"), right());
        assert_eq!(kata(clone, &["check", name]).code, 0);
        kata(clone, &["drill", "two-stack-queue"]);
        folder.write(
            &format!("{clone}/drill/two_stack_queue.rs"),
            right() + "// " + clone,
        );
        assert_eq!(kata(clone, &["drill", "--check"]).code, 0);
        git(clone, "add .");
        git(clone, "commit --quiet -m more");
    }
    git("work", "pull --quiet --no-rebase --no-edit");

    let list = kata("work", &["list", "--format", "json"]).stdout;
    let list: Value = serde_json::from_str(&list).unwrap();
    let standings = [0, 1, 2].map(|index| &list["katas"][index]["standing"]);
    assert_eq!(standings, ["edited", "passed", "passed"]);
    assert_eq!(
        folder
            .read(&format!("work/{PROGRESS}"))
            .matches("<<<")
            .count(),
        0
    );
}

#[test]
fn each_kind_of_reset_can_be_undone() {
    let folder = Folder::workspace();
    let skeletons = [FIRST, PEEK].map(|path| folder.read(path));
    let first = format!("// Mine.\n{}", solution("two-stack-queue"));
    folder.write(FIRST, &first);
    assert_has(
        &folder.run(&["reset", "peek", "--carried", "-y"]).stderr,
        "Pass `two-stack-queue`",
    );
    folder.run(&["next"]);
    let carried = folder.read(PEEK);

    folder.write(PEEK, "mine");
    for (flags, text) in [
        (&["-y"][..], &skeletons[1]),
        (&["-y", "--carried"], &carried),
    ] {
        folder.run(&[&["reset"], flags].concat());
        assert_eq!(folder.read(PEEK), *text);
        folder.run(&["reset", "--undo"]);
        assert_eq!(folder.read(PEEK), "mine");
    }

    // An earlier reset of another kata is no part of this one.
    folder.write("exercises/src/size.rs", "older");
    folder.run(&["reset", "size", "-y"]);
    assert_has(
        &folder.run(&["reset", "--all", "-y"]).stdout,
        "Kept 2 answers",
    );
    folder.run(&["reset", "--all", "-y"]);
    assert_eq!([FIRST, PEEK].map(|path| folder.read(path)), skeletons);
    assert_eq!(
        folder.read(".kata/kept/all.toml"),
        include_str!("../formats/kept-all-1.toml")
    );
    folder.run(&["reset", "--all", "--undo"]);
    assert_eq!(
        [FIRST, PEEK].map(|path| folder.read(path)),
        [first, "mine".to_owned()]
    );
    assert_ne!(folder.read("exercises/src/size.rs"), "older");
    assert_eq!(folder.run(&["reset", "--all", "--undo"]).code, 2);
}
