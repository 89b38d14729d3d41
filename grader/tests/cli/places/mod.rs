//! Python and Java in a workspace, an interview and a class.

#[cfg(target_os = "linux")]
mod class;
mod interview;
mod workspace;

use std::path::Path;

use kata_catalog::{Kata, Language};
use walkdir::WalkDir;

use crate::support::{Folder, Output, edit};

const PYTHON_QUEUE: &str = "class TwoStackQueue:
    def __init__(self):
        self.inbox, self.outbox = [], []

    def enqueue(self, item):
        self.inbox.append(item)

    def dequeue(self):
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox.pop()
";

const JAVA_QUEUE: &str = "import java.util.Stack;

class TwoStackQueue {
    Stack<Integer> inbox = new Stack<>(), outbox = new Stack<>();

    void enqueue(int item) { inbox.push(item); }

    int dequeue() {
        if (outbox.isEmpty())
            while (!inbox.isEmpty()) outbox.push(inbox.pop());
        return outbox.pop();
    }
}
";

/// A right answer to the kata that `set_folders` writes.
const PYTHON_TALLY: &str = "class Tally:
    def __init__(self): self.sum = 0
    def add(self, amount): self.sum += amount
    def total(self): return self.sum
";

/// A right answer to `two-stack-queue`.
fn right(language: Language) -> &'static str {
    match language {
        Language::Rust => crate::support::solution("two-stack-queue"),
        Language::Python => PYTHON_QUEUE,
        Language::Java => JAVA_QUEUE,
    }
}

/// The same with an `eager-transfer`.
fn unguarded(language: Language) -> String {
    match language {
        Language::Python => edit(PYTHON_QUEUE, "not self.outbox", "True"),
        _ => edit(JAVA_QUEUE, "(outbox.isEmpty())", "(true)"),
    }
}

fn kata(name: &str, language: Language) -> &'static Kata {
    let kata = kata_catalog::find(name).unwrap();
    kata.in_language(language).unwrap()
}

/// Runs `kata` with the words of `line`.
fn run(folder: &Folder, line: &str) -> Output {
    folder.run(&line.split(' ').collect::<Vec<_>>())
}

/// The same, on a machine that has neither Python nor Java.
fn run_without_languages(folder: &Folder, line: &str) -> Output {
    let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
    Output::of(
        command
            .env("KATA_PYTHON", "nowhere")
            .env("KATA_JAVA_HOME", "nowhere"),
    )
}

/// The path and text of each file under `root`.
fn files(root: &Path) -> Vec<(String, String)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let files = entries
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let read = |entry: walkdir::DirEntry| {
        let path = entry
            .path()
            .strip_prefix(root)
            .unwrap()
            .display()
            .to_string();
        (path, std::fs::read_to_string(entry.path()).unwrap())
    };
    files.map(read).collect()
}

#[track_caller]
fn assert_no_rust(root: &Path) {
    for (path, text) in files(root) {
        assert!(!path.ends_with(".rs") && !path.contains("Cargo"), "{path}");
        for word in ["todo!", "&self", "cargo test", "kata_kit", "Some("] {
            assert!(!text.contains(word), "{path} has `{word}`");
        }
    }
}
