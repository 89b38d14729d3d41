//! What every test uses to run `kata`.

#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use kata_catalog::Language;
use kata_grading::Report;
use tempfile::TempDir;

/// How a run of `kata` ended.
pub(crate) struct Output {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Output {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The JSON report, which must agree with the exit code.
    pub(crate) fn report(&self) -> Report {
        let report: Report = serde_json::from_str(&self.stdout).expect(&self.stderr);
        assert_eq!(self.code, i32::from(!report.passed()));
        report
    }
}

/// A temporary folder to run `kata` in.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `answer.rs`.
    pub(crate) fn with_answer(text: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write("answer.rs", text);
        folder
    }

    /// A folder that `kata init` has made a workspace.
    pub(crate) fn workspace() -> Self {
        let folder = Self::new();
        assert_eq!(folder.run(&["init", "."]).code, 0);
        folder
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kata"));
        command.args(arguments).current_dir(self.0.path());
        command
            .env("KATA_CACHE_DIR", cache())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Output {
        Output::of(&mut self.command(arguments))
    }

    /// Runs `kata` when the clock is this many `minutes` past a fixed time.
    pub(crate) fn run_at(&self, minutes: u64, arguments: &[&str]) -> Output {
        let now = (1_000_000 + 60 * minutes).to_string();
        Output::of(self.command(arguments).env("KATA_NOW", now))
    }

    /// What `kata list` says in JSON at that time.
    pub(crate) fn list_at(&self, minutes: u64) -> serde_json::Value {
        serde_json::from_str(&self.run_at(minutes, &["list", "--format", "json"]).stdout).unwrap()
    }

    /// Grades the class in `download` on the assignment in `a.toml`, into `out`.
    pub(crate) fn grade(&self, download: &str) -> Output {
        self.run(&["grade", download, "--assignment", "a.toml", "--out", "out"])
    }

    pub(crate) fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The command that grades `answer.rs` and prints JSON.
    pub(crate) fn check_command(&self, kata: &str) -> Command {
        self.command(&["check", kata, "--file", "answer.rs", "--format", "json"])
    }
}

/// The tests share a cache, which is not the user's.
pub(crate) fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub(crate) fn check(kata: &str, text: impl AsRef<[u8]>) -> Report {
    Output::of(&mut Folder::with_answer(text).check_command(kata)).report()
}

/// The same for an answer in `language`.
pub(crate) fn check_in(language: Language, kata: &str, text: impl AsRef<[u8]>) -> Report {
    let (folder, file) = (Folder::new(), format!("answer.{}", language.extension()));
    folder.write(&file, text);
    folder
        .run(&["check", kata, "--file", &file, "--format", "json"])
        .report()
}

/// Whether answers in `language` can be run here. If not, the test that asks is to [`skip`].
pub(crate) fn has(language: Language) -> bool {
    let program = match language {
        Language::Rust => return true,
        Language::Python => "python3",
        Language::Java => "javac",
    };
    let version = Command::new(program).arg("--version").output();
    let is_there = version.is_ok_and(|output| output.status.success());
    if !is_there {
        skip(program);
    }
    is_there
}

/// Says that this test is skipped for lack of `program`. With `KATA_SKIP=none` it fails instead.
pub(crate) fn skip(program: &str) {
    let test = std::thread::current().name().map(String::from);
    let notice = format!(
        "skipped {}: there is no {program}",
        test.unwrap_or_default()
    );
    assert!(
        std::env::var("KATA_SKIP").as_deref() != Ok("none"),
        "{notice}"
    );
    // The test runner hides what the printing macros print.
    writeln!(std::io::stderr().lock(), "{notice}").unwrap();
}

/// What a learner sees when `text` is graded.
pub(crate) fn screen(kata: &str, text: &str) -> String {
    let folder = Folder::with_answer(text);
    folder.run(&["check", kata, "--file", "answer.rs"]).stdout
}

pub(crate) const ASSIGNMENT: &str =
    "title = \"Queues\"\n[[kata]]\nname = \"empty-handling\"\npoints = 10\n";
pub(crate) const FIRST: &str = "exercises/src/two_stack_queue.rs";
pub(crate) const PEEK: &str = "exercises/src/peek.rs";
pub(crate) const PROGRESS: &str = ".kata/progress.jsonl";
pub(crate) const OLD_PROGRESS: &str = ".kata/progress.toml";

pub(crate) fn solution(kata: &str) -> &'static str {
    kata_catalog::find(kata).unwrap().solution()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

/// One row of an `expected.tsv`. In it `*` and `-` mean any, `a|b` means either, and the mistake
/// `none` means that none may be named.
pub(crate) struct Specimen {
    /// Within `tests/specimens`.
    pub(crate) path: String,
    pub(crate) kata: String,
    pub(crate) verdict: String,
    pub(crate) mistake: String,
    /// The length of the counterexample.
    pub(crate) shortest: String,
}

pub(crate) fn specimens() -> Vec<Specimen> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/specimens"));
    let mut specimens = Vec::new();
    for folder in folders
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        for row in specimen(&format!("{folder}/expected.tsv")).lines().skip(1) {
            let cells: Vec<_> = row.split('\t').map(String::from).collect();
            let [file, kata, verdict, mistake, shortest] = cells.try_into().unwrap();
            specimens.push(Specimen {
                path: format!("{folder}/{file}"),
                kata,
                verdict,
                mistake,
                shortest,
            });
        }
    }
    specimens.sort_by_key(|specimen| specimen.path.clone());
    specimens
}

pub(crate) fn specimen(path: &str) -> String {
    let specimens = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/specimens");
    fs::read_to_string(specimens.join(path)).unwrap()
}

/// A right answer to `empty-handling`.
pub(crate) fn right() -> String {
    specimen("core/lazy.rs")
}

/// `text` with the first `old` made `new`.
pub(crate) fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` to replace");
    text.replacen(old, new, 1)
}

/// `text` with `code` at the start of `dequeue`, on the same line.
pub(crate) fn in_dequeue(text: &str, code: &str) -> String {
    let start = "fn dequeue(&mut self) -> Option<T> {";
    edit(text, start, &format!("{start} {code}"))
}
