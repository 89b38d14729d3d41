//! `kata new` and `kata verify`.

use std::fs;
use std::path::{Path, PathBuf};

use kata_catalog::Language;
use rstest::rstest;

use crate::support::{Folder, Output, assert_has, edit, has};

const MAX_STACK: &str = include_str!("../own/solution.rs");
const HIT_COUNTER: &str = include_str!("../shapes/hit-counter/solution.rs");
const FENWICK: &str = include_str!("../shapes/fenwick/solution.rs");
const MAX: &str = "self.entries.last().unwrap().1";

fn new(folder: &Folder) -> Output {
    folder.run(&["new", "mine", "--from", "solution.rs"])
}

fn with_solution(solution: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("solution.rs", solution);
    folder
}

/// A folder in which the kata `mine` has been made from `solution`.
fn made(solution: impl AsRef<[u8]>) -> Folder {
    let folder = with_solution(solution);
    let output = new(&folder);
    assert_eq!(output.code, 0, "{}", output.stderr);
    folder
}

/// What `kata verify` says, with its wrapping and padding taken out.
#[track_caller]
fn verify(folder: &Folder, code: i32) -> String {
    let output = folder.run(&["verify", "mine"]);
    let said = output.stdout + &output.stderr;
    assert_eq!(output.code, code, "{said}");
    said.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn change(folder: &Folder, file: &str, old: &str, new: &str) {
    let file = format!("mine/{file}");
    folder.write(&file, edit(&folder.read(&file), old, new));
}

#[rstest]
fn an_unedited_kata_gives_its_specimens_their_verdicts(
    #[files("tests/own/expected.tsv")]
    #[files("tests/shapes/*/expected.tsv")]
    table: PathBuf,
) {
    let specimens: &Path = table.parent().unwrap();
    let folder = made(fs::read(specimens.join("solution.rs")).unwrap());
    let table = fs::read_to_string(&table).unwrap();
    let rows = table.lines().skip(1);
    for file in rows.clone().filter_map(|row| row.split('\t').next()) {
        let text = fs::read(specimens.join(file)).unwrap();
        folder.write(&format!("mine/specimens/{file}"), text);
    }
    folder.write("mine/specimens/expected.tsv", &table);
    let count = rows.count();
    assert_has(
        &verify(&folder, 0),
        &format!("verdicts: {count} of {count}"),
    );
}

#[test]
fn a_specimen_is_graded_in_its_own_language() {
    if !has(Language::Python) {
        return;
    }
    let folder = made(MAX_STACK);
    let skeleton = kata_catalog::open(folder.path("mine").to_str().unwrap())
        .and_then(|kata| kata.in_language(Language::Python))
        .unwrap()
        .skeleton();
    folder.write("mine/specimens/begun.py", skeleton);
    folder.write(
        "mine/specimens/expected.tsv",
        "file\tverdict\nbegun.py\ttodo\n",
    );
    assert_has(&verify(&folder, 0), "verdicts: 1 of 1");
}

#[test]
fn growth_that_ends_at_an_edge_does_not_hide_growth_that_goes_on() {
    let folder = made(include_str!("../shapes/rate-limiter/solution.rs"));
    change(
        &folder,
        "kata.toml",
        "# bound = \"linear",
        "bound = \"amortised",
    );
    folder.write(
        "answer.rs",
        include_str!("../shapes/rate-limiter/retain.rs"),
    );
    let output = folder.run(&["check", "mine", "--file", "answer.rs"]);
    assert_has(&output.stdout, "mine: fail (too-slow)");
}

#[test]
fn the_folder_is_short_and_gives_nothing_away() {
    let folder = with_solution(HIT_COUNTER);
    let mut shown = new(&folder).stdout;
    for file in ["kata.toml", "task.md", "skeleton.rs"] {
        shown += &format!("\n== {file}\n{}", folder.read(&format!("mine/{file}")));
    }
    shown += &format!("\n== verify\n{}", folder.run(&["verify", "mine"]).stdout);
    insta::assert_snapshot!(shown);
    assert_eq!(folder.read("mine/solution.rs"), HIT_COUNTER);
}

#[test]
fn the_commented_keys_work_once_they_are_switched_on() {
    let folder = made(edit(
        HIT_COUNTER,
        "assert!(time >= self.latest);",
        "let time = time.max(self.latest);",
    ));
    let mut manifest = folder.read("mine/kata.toml");
    for key in [
        "bound",
        "range.",
        "order.",
        "[[probes",
        "mistake =",
        "fails",
        "[mistakes",
        "lesson",
    ] {
        assert_has(&manifest, &format!("\n# {key}"));
        manifest = manifest.replace(&format!("\n# {key}"), &format!("\n{key}"));
    }
    folder.write("mine/kata.toml", manifest);
    folder.write(
        "mine/hints.toml",
        "my-mistake = ['Look again.']\ntodo = ['Begin.']",
    );
    let said = verify(&folder, 0);
    assert_has(&said, "time: 0 to 10000, never falling");
    assert_has(&said, "O(n)");
    assert_has(&said, "ok The solution allows every call in the probes.");
    assert_has(&said, "in this trace will be told `my-mistake`");
    assert_has(&said, "ok Every hint has a real topic.");
}

#[rstest]
#[case("time >= self.latest", "never-falling")]
#[case("time > self.latest", "rising")]
fn an_order_that_the_solution_asserts_is_declared(#[case] claim: &str, #[case] order: &str) {
    let folder = made(edit(HIT_COUNTER, "time >= self.latest", claim));
    let line = format!("\norder.time = \"{order}\"");
    assert_eq!(folder.read("mine/kata.toml").matches(&line).count(), 2);
}

#[test]
fn the_default_arguments_are_ones_that_the_solution_accepts() {
    let fussy = "(len: usize, _: bool, most: u8) -> Self { assert!(len > 40 && most % 2 == 1);";
    let folder = made(edit(FENWICK, "(len: usize) -> Self {", fussy));
    assert_has(
        &folder.read("mine/kata.toml"),
        "default.len = 64\ndefault.argument_2 = 1\ndefault.most = 3",
    );
}

#[test]
fn a_file_from_leetcode_is_taken_as_it_is() {
    let unimported = edit(HIT_COUNTER, "use std::collections::VecDeque;", "");
    let solution = unimported.replace("pub ", "") + "/**\n * let obj = HitCounter::new();\n */";
    let folder = made(&solution);
    assert_has(&folder.read("mine/kata.toml"), "\nleetcode = true");
    assert_eq!(
        folder.run(&["check", "mine", "--file", "solution.rs"]).code,
        0
    );
}

#[test]
fn a_solution_with_unsafe_is_taken_as_leetcode_would() {
    let folder = made(edit(MAX_STACK, MAX, &format!("unsafe {{ {MAX} }}")));
    assert_has(&folder.read("mine/kata.toml"), "\nleetcode = true");
}

#[test]
fn a_file_from_windows_gives_the_same_kata() {
    let windows = format!("\u{feff}{}", FENWICK.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (plain, other) = (made(FENWICK), made(utf16));
    for file in ["kata.toml", "task.md", "skeleton.rs", "solution.rs"] {
        let file = format!("mine/{file}");
        assert_eq!(plain.read(&file), other.read(&file));
    }
}

#[rstest]
#[case(
    "item: i32",
    "item: String",
    "solution.rs:13: `String` cannot be graded"
)]
#[case(
    "-> Option<i32>",
    "-> Vec<i32>",
    "solution.rs:17: `Vec<i32>` cannot be graded"
)]
#[case(
    "item: i32",
    "a: u8, b: u8, c: u8, d: u8, e: u8, f: u8, g: u8",
    "solution.rs:13: `push` may have 6"
)]
#[case(
    "struct MaxStack",
    "struct MaxStack<T>",
    "solution.rs:3: `MaxStack` is generic"
)]
#[case("fn new", "fn empty", "solution.rs:3: `MaxStack` needs a constructor")]
#[case("item, max));", "item, max);", "solution.rs:16: a bracket")]
#[case(MAX, "nonsense", "solution.rs:22")]
#[case(MAX, "todo!()", "line 22")]
#[case(MAX, &format!("{}0{}", "(".repeat(400_000), ")".repeat(400_000)), "solution.rs:1: the code is nested")]
fn what_is_unsupported_leaves_no_folder(
    #[case] old: &str,
    #[case] text: &str,
    #[case] error: &str,
) {
    let folder = with_solution(edit(MAX_STACK, old, text));
    let output = new(&folder);
    assert_eq!((output.code, &*output.stdout), (2, ""));
    assert_has(&output.stderr, error);
    assert!(!folder.path("mine").exists());
}

#[test]
fn no_file_is_overwritten() {
    let folder = with_solution(MAX_STACK);
    folder.write("mine/task.md", "Mine.");
    assert_has(&new(&folder).stderr, "task.md is there already");
    assert_eq!(folder.read("mine/task.md"), "Mine.");
    assert_eq!(folder.path("mine").read_dir().unwrap().count(), 1);

    // The solution may be in the kata's folder from the start.
    folder.write("beside/solution.rs", MAX_STACK);
    assert_eq!(
        folder
            .run(&["new", "beside", "--from", "beside/solution.rs"])
            .code,
        0
    );
}

const COUNTS_CALLS: &str = "use std::sync::atomic::{AtomicI32, Ordering};
    static CALLS: AtomicI32 = AtomicI32::new(0); CALLS.fetch_add(1, Ordering::Relaxed)";
const READS_THE_CLOCK: &str = "std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i32";

#[rstest]
#[case::a_static("solution.rs", MAX, COUNTS_CALLS, "does not repeat itself: `max`")]
#[case::a_clock("solution.rs", MAX, READS_THE_CLOCK, "does not repeat itself: `max`")]
#[case::always_panics("solution.rs", MAX, "panic!()", "panics on every call of `max`")]
#[case::broken_solution("solution.rs", MAX, "nonsense", "solution.rs:22")]
#[case::broken_skeleton("skeleton.rs", "    todo!()", "nonsense", "The skeleton cannot be run")]
#[case::lost_call(
    "kata.toml",
    "trace = \"",
    "trace = \"max, ",
    "has a call that is never made: the last of `max`"
)]
fn a_fault_makes_a_kata_unfit(
    #[case] file: &str,
    #[case] old: &str,
    #[case] text: &str,
    #[case] fault: &str,
) {
    let folder = made(MAX_STACK);
    change(&folder, file, old, text);
    let said = verify(&folder, 1);
    assert_has(&said, fault);
    assert_has(&said, "mine: not fit to set");
}

#[test]
fn every_fault_in_the_data_is_placed() {
    let folder = made(MAX_STACK);
    let probes = "probes = [
        { mistake = 'stale-front', fails = 'push 1, max', replying = '1' },
        { mistake = 'peek-removes', fails = 'push 1, max', passes = 'push 1, max, pop' },
        { mistake = 'empty-panic', fails = 'pop, max' },
    ]\nformat = 1";
    change(&folder, "kata.toml", "format = 1", probes);
    folder.write("mine/skeleton.rs", MAX_STACK);
    folder.write(
        "mine/hints.toml",
        "todo = ['Begin.']\ntoo-slwo = ['Count.']",
    );
    folder.write("mine/specimens/right.rs", MAX_STACK);
    folder.write("mine/specimens/stray.rs", MAX_STACK);
    folder.write(
        "mine/specimens/expected.tsv",
        "file\tverdict\nright.rs\tfail\ngone.rs\tpass\n",
    );
    let said = verify(&folder, 1);
    for fault in [
        "The skeleton passes",
        "kata.toml:3: the probe for `stale-front` waits for `1`",
        "kata.toml:4: the probe for `peek-removes` needs an answer both",
        "kata.toml:5: the probe for `empty-panic` has a call that is never made: the last of `pop, max`",
        "hints.toml:2: `too-slwo` is no mistake and no verdict. Did you mean `too-slow`?",
        "expected.tsv:2: the verdict of right.rs is `pass`, not `fail`",
        "expected.tsv:3: cannot read",
        "stray.rs has no row",
    ] {
        assert_has(&said, fault);
    }
}

#[test]
fn a_folder_that_cannot_be_loaded_is_an_error() {
    assert_has(&verify(&Folder::new(), 2), "there is no folder mine");
    let folder = made(MAX_STACK);
    folder.write(
        "mine/specimens/expected.tsv",
        "file,verdict\nright.rs,pass\n",
    );
    assert_has(&verify(&folder, 2), "expected.tsv:2: a row needs");
    change(&folder, "kata.toml", "title", "titel");
    assert_has(&verify(&folder, 2), "kata.toml:3: unknown field `titel`");
}

#[test]
fn a_solution_in_another_language_is_told_so() {
    let folder = Folder::new();
    folder.write("stack.py", "class Stack: pass");
    let made = folder.run(&["new", "stack", "--from", "stack.py"]);
    assert_eq!(made.code, 2);
    assert_has(&made.stderr, "is in Python");
}
