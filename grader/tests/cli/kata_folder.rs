//! A kata that the grader has never heard of, from a folder on disk.

use std::fs;
use std::path::Path;

use kata_grading::{Report, Verdict};
use rstest::rstest;

use crate::support::{Folder, Output, assert_has, edit};

const KATA: &str = "lru-cache";
const SOLUTION: &str = include_str!("../formats/kata-1/lru-cache/solution.rs");
const OLDEST: &str = "self.entries[0].0";

/// A folder with the kata in it, and an answer that is the solution with `old` made `new`.
fn answering(old: &str, new: &str) -> Folder {
    let folder = Folder::with_answer(edit(SOLUTION, old, new));
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/kata-1");
    for file in fs::read_dir(sample.join(KATA)).unwrap().map(Result::unwrap) {
        let name = format!("{KATA}/{}", file.file_name().display());
        folder.write(&name, fs::read(file.path()).unwrap());
    }
    folder
}

fn check(folder: &Folder) -> Report {
    Output::of(&mut folder.check_command(KATA)).report()
}

fn study(folder: &Folder, arguments: &[&str]) -> String {
    folder
        .run(&[arguments, &["--file", "answer.rs"]].concat())
        .stdout
}

#[test]
fn the_test_on_offer_names_no_package_that_the_file_is_not_in() {
    let screen = study(&answering(OLDEST, "0"), &["check", KATA, "--full"]);
    assert_has(&screen, "a test of your own project");
    assert!(!screen.contains("kata-exercises"), "{screen}");
}

/// The error on a right answer, once the kata's `file` has had `old` made `new`.
fn error_after(file: &str, old: &str, new: &str) -> String {
    let (folder, file) = (answering("", ""), format!("{KATA}/{file}"));
    folder.write(&file, edit(&folder.read(&file), old, new));
    let output = Output::of(&mut folder.check_command(KATA));
    assert_eq!((output.code, &*output.stdout), (2, ""));
    output.stderr
}

#[test]
fn a_right_answer_passes_and_is_spared_what_the_solution_panics_on() {
    let exits_when_empty = "self.entries.first().unwrap_or_else(|| std::process::exit(1)).0";
    let folder = answering(OLDEST, exits_when_empty);
    let report = check(&folder);
    assert!(report.passed(), "{report:#?}");
    assert_eq!(report.cases[0].rule, "a full cache forgets its oldest key");

    let drawn = study(&folder, &["trace", KATA, "oldest, put 7 70, oldest"]);
    assert_has(&drawn, "Calls that this kata never makes are left out");
    assert_eq!(drawn.matches("oldest").count(), 1, "{drawn}");
}

#[test]
fn the_task_is_shown_and_the_skeleton_is_todo() {
    let folder = answering("", "");
    assert_has(&folder.run(&["show", KATA]).stdout, "which should go?");
    folder.write("answer.rs", folder.read("lru-cache/skeleton.rs"));
    assert_eq!(check(&folder).verdict, Verdict::Todo);
}

#[test]
fn a_probe_names_the_katas_own_mistake() {
    let folder = answering("self.put(key, value);", "");
    let report = check(&folder);
    assert_eq!(report.mistakes, ["get-is-no-use"]);
    assert_eq!(report.lesson, "Reading a key did not count as using it.");
    assert_eq!(
        report.counterexample,
        ["new 2", "put 1 1", "put 2 1", "get 1", "oldest"]
    );
    assert_has(&study(&folder, &["hint", KATA]), "which key was used last?");
    assert_has(&study(&folder, &["trace", KATA]), "expected 2");
}

#[rstest]
#[case::constructor("== self.capacity", "== 2", "new 1, put 1 1, put 2 1, get 1")]
#[case::second_argument(
    "push((key, value))",
    "push((key, value.min(1)))",
    "new 1, put 1 2, get 1"
)]
fn every_argument_is_varied(#[case] old: &str, #[case] new: &str, #[case] shortest: &str) {
    let report = check(&answering(old, new));
    assert_eq!(report.counterexample.join(", "), shortest);
    assert!(report.mistakes.is_empty(), "{report:#?}");
}

#[rstest]
#[case("format = 1", "format = 2", "1: this format is for a newer kata")]
#[case("title", "titel", "2: unknown field `titel`")]
#[case("\n\n", "\nsuites = []\n", "4: `suites` is for built-in katas only")]
#[case("\n\n", "\nmodel = 'queue'\n", "4: a model needs a put")]
#[case(
    "\n\n",
    "\ncontainers = { kind = 'stack', at-most = 2 }\n",
    "4: `containers` need"
)]
#[case("\n\n", "\njudged-calls = 0\n", "4:")]
#[case(", default.capacity = 2", "", "5: each argument needs a `default`")]
#[case("value: i32", "value: String", "7: `String` cannot be graded")]
#[case("[1, 20]", "[1, 256]", "7: the range of `key`")]
#[case("get 2", "gets 2", "14: at column 45: `gets` is not an operation")]
#[case(
    "\"put 3 30\"",
    "\"new 3\"",
    "18: the constructor belongs in `openings`"
)]
#[case("get-is-no-use", "typo", "22: there is no `[mistakes.typo]`")]
fn a_slip_in_the_manifest_is_placed(#[case] old: &str, #[case] new: &str, #[case] error: &str) {
    assert_has(
        &error_after("kata.toml", old, new),
        &format!("kata.toml:{error}"),
    );
}

#[rstest]
#[case("hints.toml", "= [", "= 3 #", "hints.toml:2:")]
#[case("skeleton.rs", "fn oldest", "fn eldest", "skeleton.rs lacks `oldest`")]
#[case(
    "kata.toml",
    "oldest() -> u8",
    "oldest() -> u16",
    "solution of `lru-cache` cannot"
)]
#[case("solution.rs", OLDEST, "nonsense", "solution.rs:29")]
#[case("solution.rs", OLDEST, "todo!()", "solution panics at line 29")]
#[case(
    "solution.rs",
    "Vec::new()",
    "None.unwrap()",
    "solution panics at line 10"
)]
#[case(
    "solution.rs",
    OLDEST,
    "std::process::exit(1)",
    "solution crashes or hangs: new 1, oldest"
)]
fn a_broken_kata_gives_no_verdict(
    #[case] file: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] error: &str,
) {
    assert_has(&error_after(file, old, new), error);
}

#[rstest]
fn a_queue_with_no_room_for_an_outbox_gets_a_verdict(#[values(0, 1)] stacks: u8) {
    let folder = Folder::with_answer(
        "pub struct TwoStackQueue<T>(kata_kit::Stack<T>);
        impl<T> TwoStackQueue<T> {
            pub const fn new() -> Self { Self(kata_kit::Stack::new()) }
            pub fn enqueue(&mut self, item: T) { self.0.push(item) }
            pub fn dequeue(&mut self) -> Option<T> { self.0.pop() }
        }",
    );
    let manifest = format!(
        "format = 1
        title = 'Too few stacks'
        type = 'TwoStackQueue'
        model = 'queue'
        bound = 'amortised'
        containers = {{ kind = 'stack', at-most = {stacks} }}
        methods = [
          {{ signature = 'enqueue(item: T)', tag = 'put' }},
          {{ signature = 'dequeue() -> Option<T>', tag = 'take' }},
        ]"
    );
    let usual = kata_catalog::find("two-stack-queue").unwrap();
    folder.write("few/kata.toml", manifest);
    folder.write("few/task.md", "Write a queue.");
    folder.write("few/solution.rs", usual.solution());
    let skeleton = edit(usual.skeleton(), "pub fn new", "pub const fn new");
    folder.write("few/skeleton.rs", skeleton);
    let report = Output::of(&mut folder.check_command("few")).report();
    assert_eq!(report.counterexample, ["enqueue 1", "enqueue 2", "dequeue"]);
}
