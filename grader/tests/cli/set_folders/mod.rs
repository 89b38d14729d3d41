//! A kata's folder, wherever a kata's name may stand.

#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod gradescope;
mod handout;
mod interview;
mod practice;

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::support::{Folder, Output, assert_has, edit};

const MANIFEST: &str = r#"format = 1
title = "A running total"
type = "Tally"
methods = [
  { signature = "add(amount: i32)", range.amount = [0, 50000] },
  { signature = "total() -> i64" },
]

[[cases]]
name = "2 amounts add up, don't they?"
trace = "add 2, add 3, total"

[[cases]]
name = "it starts at zero"
trace = "total"

[mistakes.forgets]
lesson = "An amount was lost."
"#;

/// It has no heading, as an author's need not.
const SKELETON: &str = "pub struct Tally {}

impl Tally {
    pub fn new() -> Self {
        todo!()
    }

    pub fn add(&mut self, amount: i32) {
        todo!()
    }

    pub fn total(&self) -> i64 {
        todo!()
    }
}
";

/// A word that only the solution has.
const SECRET: &str = "swordfish";

const SOLUTION: &str = "pub struct Tally { swordfish: i64 }
impl Tally {
    pub fn new() -> Self { Self { swordfish: 0 } }
    pub fn add(&mut self, amount: i32) { self.swordfish += i64::from(amount); }
    pub fn total(&self) -> i64 { self.swordfish }
}
";

const ASSIGNMENT: &str = "title = \"Sums\"\n[[kata]]\nname = \"katas/tally\"\npoints = 8\n";

fn right() -> String {
    SOLUTION.replace(SECRET, "sum")
}

fn wrong() -> String {
    edit(&right(), "+=", "=")
}

/// `answer` with `code` at the start of `new`.
fn in_new(answer: &str, code: &str) -> String {
    edit(answer, "-> Self {", &format!("-> Self {{ {code}"))
}

pub(crate) fn write_kata(folder: &Folder, path: &str) {
    folder.write(&format!("{path}/kata.toml"), MANIFEST);
    folder.write(&format!("{path}/task.md"), "Keep a running total.\n");
    folder.write(&format!("{path}/skeleton.rs"), SKELETON);
    folder.write(&format!("{path}/solution.rs"), SOLUTION);
}

/// A folder with the kata, and an assignment that sets it.
pub(crate) fn course() -> Folder {
    let folder = Folder::new();
    write_kata(&folder, "katas/tally");
    folder.write("a.toml", ASSIGNMENT);
    folder
}

/// An edit that breaks one of the kata's files, and what the error must say.
const BREAKS: [[&str; 4]; 5] = [
    ["kata.toml", "title", "titel", "kata.toml:2: unknown field"],
    [
        "solution.rs",
        "{ self.swordfish }",
        "{ self.swordfish. }",
        "solution.rs:5",
    ],
    ["solution.rs", "{ self.swordfish }", "{ todo!() }", "line 5"],
    ["skeleton.rs", "todo!()", "nonsense", "skeleton.rs:5"],
    [
        "skeleton.rs",
        SKELETON,
        SOLUTION,
        "skeleton.rs must compile and leave work to do",
    ],
];

/// Breaks the kata at `path` in one of those ways, and returns what the error must say.
fn damage(folder: &Folder, path: &str, way: usize) -> &'static str {
    let [file, old, new, error] = BREAKS[way];
    let file = format!("{path}/{file}");
    folder.write(&file, edit(&folder.read(&file), old, new));
    error
}

#[track_caller]
pub(crate) fn succeeds(output: Output) -> String {
    assert_eq!(output.code, 0, "{}{}", output.stdout, output.stderr);
    output.stdout
}

#[track_caller]
pub(crate) fn assert_error(output: &Output, error: &str) {
    assert_eq!(output.code, 2, "{}{}", output.stdout, output.stderr);
    assert_has(&output.stderr, error);
}

/// Fails if any file under `path` has a word of the solution.
#[track_caller]
pub(crate) fn assert_no_secret(path: &Path) {
    for entry in WalkDir::new(path).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let text = String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned();
            assert!(!text.contains(SECRET), "{entry:?} has it");
        }
    }
}
