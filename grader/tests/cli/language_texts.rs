//! What someone who writes Python or Java reads: tasks, hints, skeletons, solutions and tests.

use std::path::Path;
use std::process::Command;

use kata_catalog::Language::{self, Java, Python, Rust};
use kata_catalog::{Kata, mistake_ids};
use kata_grading::Verdict;
use kata_interview::Plan;
use rstest::rstest;

use crate::support::{Folder, Output, assert_has, check_in, edit, has};

/// Pieces of text that only Rust has a use for, with a comma and a space between.
const RUST: &str = "Rust, rustc, cargo, kata_kit, todo!, Option, Some(, Vec, unwrap, panic, \
    borrow, &self, &mut, &T, ::, i32, i64, u32, u64, usize, unsafe, std, macro, fn , let mut, \
    while let, in 0.., in 1.., `new`, Self, push_back, pop_front, {{, }}, $";

const NOT_PYTHON: &str = "// , /*, &&, `null`, `true`, `false`, ArrayDeque, `static`";
const NOT_JAVA: &str = "`None`, `self`, self., __, def , is_empty, `len, get_min, IndexError";

fn katas(language: Language) -> Vec<&'static Kata> {
    let all = kata_catalog::all().iter();
    all.filter_map(|kata| kata.in_language(language).ok())
        .collect()
}

fn kata(name: &str, language: Language) -> &'static Kata {
    kata_catalog::find(name)
        .unwrap()
        .in_language(language)
        .unwrap()
}

/// The pieces of `text` that belong to some language other than its own.
fn foreign(language: Language, text: &str) -> Vec<&'static str> {
    let pieces = match language {
        Rust => vec!["{{, }}, $, IndexError, ArrayDeque"],
        Python => vec![RUST, NOT_PYTHON],
        Java => vec![RUST, NOT_JAVA],
    };
    // Java has this too, for a method that is passed as a value.
    let text = text.replace("Integer::", "").replace("itself.", "");
    let pieces = pieces.into_iter().flat_map(|pieces| pieces.split(", "));
    pieces.filter(|piece| text.contains(piece)).collect()
}

fn texts(kata: &Kata) -> Vec<String> {
    let mut texts = [&kata.title, kata.task(), kata.skeleton(), kata.solution()]
        .map(String::from)
        .to_vec();
    texts.extend(kata.slow_note.iter().map(|note| kata.word(note)));
    for topic in kata.hint_topics().unwrap() {
        texts.extend(kata.hints(&topic).unwrap().unwrap().steps);
    }
    // A mistake that has no hints in this kata is one that only others can name.
    let possible = mistake_ids().filter(|id| kata.hints(id).unwrap().is_some());
    texts.extend(possible.filter_map(|id| Some(kata.word(&kata.mistake(id)?.lesson))));
    texts
}

#[track_caller]
fn assert_none_is_foreign(language: Language, texts: impl IntoIterator<Item = String>) {
    let found = texts
        .into_iter()
        .map(|text| (foreign(language, &text), text));
    let mut found: Vec<_> = found.filter(|(pieces, _)| !pieces.is_empty()).collect();
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{found:#?}");
}

#[rstest]
fn no_text_of_a_kata_shows_another_language(#[values(Rust, Python, Java)] language: Language) {
    let katas = katas(language);
    assert!(katas.len() >= 15);
    let is_code = |kata: &Kata, text: &str| [kata.skeleton(), kata.solution()].contains(&text);
    for kata in katas {
        let texts = texts(kata).into_iter();
        assert_none_is_foreign(
            language,
            texts.filter(|text| language != Rust || !is_code(kata, text)),
        );
    }
}

#[rstest]
fn no_interview_shows_rust(
    #[values(Python, Java)] language: Language,
    #[values("junior", "senior")] plan: &str,
) {
    let plan = Plan::read(plan, None, Some(language)).unwrap();
    let mut texts: Vec<_> = plan.stages.into_iter().map(|stage| stage.prompt).collect();
    for question in plan.questions {
        texts.extend([question.ask, question.answer, question.probe]);
        texts.extend(question.points.into_iter().chain(question.red_flags));
    }
    assert_none_is_foreign(language, texts);
}

#[rstest]
fn the_skeleton_is_todo_and_the_solution_passes(
    #[values(Python, Java)] language: Language,
    #[files("../crates/catalog/katas/*/solution.py")] file: std::path::PathBuf,
) {
    if !has(language) {
        return;
    }
    let name = file.parent().and_then(Path::file_name).unwrap();
    let kata = kata(name.to_str().unwrap(), language);
    let report = check_in(language, kata.name, kata.skeleton());
    assert_eq!(report.verdict, Verdict::Todo, "{report:#?}");
    let report = check_in(language, kata.name, kata.solution());
    assert!(report.passed(), "{report:#?}");
    assert!(
        report
            .cost
            .is_none_or(|cost| cost.moves_per_item == cost.par)
    );
}

#[rstest]
fn every_kata_that_suits_a_language_is_solved_in_it(#[values(Python, Java)] language: Language) {
    for kata in katas(language) {
        assert_eq!(kata.solved().language, language, "{}", kata.name);
    }
}

#[rstest]
fn the_skeletons_are_pinned(#[values(Python, Java)] language: Language) {
    let skeletons = ["empty-handling", "leetcode-146"].map(|name| kata(name, language).skeleton());
    insta::assert_snapshot!(format!("skeletons_{}", language.id()), skeletons.join("\n"));
}

/// Its names are keywords elsewhere, and its comments would end a comment or a string.
const AWKWARD: &str = r#"
/// Counts, as in C:\users */ and """ and "that"
pub struct Tally { total: i64 }

impl Tally {
    pub fn new(default: bool) -> Self { Self { total: default as i64 } }

    /// Adds `from`, and gives `Some(total)`, or `None` unless `lambda` is `true`.
    ///
    /// ```
    /// let mut tally = Tally::new(true);
    /// ```
    pub fn add_up(&mut self, from: u32, lambda: bool) -> Option<i64> {
        self.total += i64::from(from);
        lambda.then_some(self.total)
    }

    pub fn del(&mut self) { self.total = 0 }

    pub fn double(&self) -> i64 { 2 * self.total }
}
"#;

#[rstest]
fn a_kata_of_ones_own_is_set_in_each_language(#[values(Python, Java)] language: Language) {
    let folder = Folder::new();
    folder.write("tally.rs", AWKWARD);
    assert_eq!(folder.run(&["new", "tally", "--from", "tally.rs"]).code, 0);
    let open = || kata_catalog::open(folder.path("tally").to_str().unwrap()).unwrap();
    let kata = open().in_language(language).unwrap();
    let texts = texts(kata).into_iter();
    assert_none_is_foreign(language, texts.filter(|text| text != kata.solution()));

    let solution = ["solution", "tally", "--reveal", "--language", language.id()];
    assert_has(
        &folder.run(&solution).stderr,
        &format!("has no solution in {language}"),
    );
    folder.write(
        &format!("tally/solution.{}", language.extension()),
        "Mine.\n",
    );
    assert_eq!(folder.run(&solution).stdout, "Mine.\n");

    if has(language) {
        folder.write(&kata.file_name(), kata.skeleton());
        let check = [
            "check",
            "tally",
            "--file",
            &kata.file_name(),
            "--format",
            "json",
        ];
        let report = folder.run(&check).report();
        assert_eq!(report.verdict, Verdict::Todo, "{report:#?}");
    }
}

#[test]
fn a_language_that_is_asked_for_comes_before_the_workspaces() {
    let folder = Folder::new();
    assert_has(&folder.run(&["show", "size"]).stdout, "`len`");
    assert_has(
        &folder.run(&["show", "size", "--language", "java"]).stdout,
        "`size`",
    );
    let refusal = folder.run(&["show", "min-queue", "--language", "java"]);
    assert_eq!(refusal.code, 2);
    assert_has(&refusal.stderr, "is set in Rust only");

    folder.run(&["init", ".", "--language", "python"]);
    assert_has(&folder.run(&["show", "size"]).stdout, "`__len__`");
    assert_eq!(
        folder
            .run(&["show", "min-queue", "--language", "rust"])
            .code,
        0
    );
    let solution = |more: &[&str]| folder.run(&[&["solution", "peek"], more].concat());
    assert_has(
        &solution(&["--language", "java"]).stderr,
        "peek --language java --reveal",
    );
    assert_eq!(
        solution(&["--reveal"]).stdout,
        kata("peek", Python).solution()
    );
    assert_eq!(
        solution(&["--reveal", "--language", "java"]).stdout,
        kata("peek", Java).solution()
    );
}

#[test]
fn hints_are_in_the_language_of_the_file_unless_another_is_asked_for() {
    if !has(Python) {
        return;
    }
    let folder = Folder::new();
    let hint = |file: &str, more: &[&str]| {
        folder.write(file, kata("peek", Python).skeleton());
        let arguments = ["hint", "peek", "--level", "3", "--file", file];
        folder.run(&[&arguments, more].concat()).stdout
    };
    assert_has(&hint("a.py", &[]), "`self.outbox[-1]`");
    assert_has(&hint("a.py", &["--language", "java"]), "`outbox.peek()`");
    assert_has(&hint("a.txt", &["--language", "python"]), "peek: todo");
}

/// Runs every `test_` function of a Python `program`, as pytest would, and lists those that fail.
fn failing_in_python(folder: &Folder, program: &str) -> Vec<String> {
    const RUNNER: &str = "
for name, test in list(globals().items()):
    if name.startswith('test_'):
        try:
            test()
        except AssertionError:
            print(name)
";
    folder.write("run.py", format!("{program}\n{RUNNER}"));
    let output = Output::of(
        Command::new("python3")
            .arg("run.py")
            .current_dir(folder.path("")),
    );
    assert_eq!(output.code, 0, "{}", output.stderr);
    output.stdout.lines().map(String::from).collect()
}

#[test]
fn a_pasted_counterexample_fails_until_the_answer_is_mended() {
    if !has(Python) {
        return;
    }
    let right = kata("empty-handling", Python).solution();
    let right = right
        .replace("TwoStackQueue", "Mine")
        .replace("__len__", "size");
    let raising = right.replace(" if self.outbox else None", "");
    let sum = "len(self.inbox) + len(self.outbox)";
    let wrong = [
        edit(&right, sum, "len(self.inbox)"),
        edit(&right, "if not self.outbox:", "if True:"),
        edit(&right, "else None", "else 0"),
    ];
    let folder = Folder::new();
    for answer in wrong {
        let test = check_in(Python, "empty-handling", &answer).test.unwrap();
        let failing = |answer: &str| failing_in_python(&folder, &format!("{answer}\n{test}"));
        assert_eq!(failing(&answer), ["test_counterexample"], "{test}");
        assert!(
            failing(&right).is_empty() && failing(&raising).is_empty(),
            "{test}"
        );
    }
}

#[rstest]
fn a_counterexample_is_pinned(#[values(Python, Java)] language: Language) {
    let kata = kata("empty-handling", language);
    let trace = "peek, enqueue 1..4, dequeue x4, dequeue x3, enqueue 9, len";
    let trace = kata_judge::parse_trace(&kata.rules, trace).unwrap();
    let answer = kata.solution().replace("TwoStackQueue", "Mine");
    let test =
        kata_suites::counterexample(kata, &answer, &trace, Some(kata_judge::Reply::Number(1)));
    insta::assert_snapshot!(format!("counterexample_{}", language.id()), test.unwrap());
}
