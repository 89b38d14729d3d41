//! Every kata is complete, can be failed, and can be passed.

use std::fs;
use std::path::{Path, PathBuf};

use kata_catalog::{Kata, Track};
use kata_grading::{CaseResult, Verdict};
use rstest::rstest;

use crate::support::{Folder, assert_has, check, edit, solution, specimens};

fn kata_at(file: &Path) -> &'static Kata {
    let name = file.parent().unwrap().file_name().unwrap();
    kata_catalog::find(name.to_str().unwrap()).unwrap()
}

#[rstest]
fn the_skeleton_is_todo_and_the_solution_is_at_par(
    #[files("../crates/catalog/katas/*/kata.toml")] file: PathBuf,
) {
    let kata = kata_at(&file);
    let report = check(kata.name, kata.skeleton());
    assert_eq!(report.verdict, Verdict::Todo, "{report:#?}");

    let report = check(kata.name, kata.solution());
    assert!(report.passed(), "{report:#?}");
    assert!(!report.cases.is_empty() && !report.snapshots.is_empty());
    let is_met = |case: &CaseResult| case.verdict == Verdict::Pass;
    assert!(report.cases.iter().all(is_met), "{report:#?}");
    let cases = kata_suites::cases(kata);
    let has_a_case = |suite: &String| cases.iter().any(|case| case.suite == suite);
    assert!(!kata.suites.is_empty() && kata.suites.iter().all(has_a_case));
    assert!(
        report
            .cost
            .is_none_or(|cost| cost.moves_per_item == cost.par)
    );
}

/// `kata-suites` records the snapshots of the katas that have a model.
#[test]
fn the_snapshots_hold_the_solutions_replies() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../crates/suites/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();

    for kata in kata_catalog::all()
        .iter()
        .filter(|kata| kata.rules.model.is_none())
    {
        let results = check(kata.name, kata.solution()).snapshots;
        assert_eq!(results.len(), kata_suites::snapshots(kata).len());
        for (snapshot, result) in kata_suites::snapshots(kata).iter().zip(results) {
            let given = result.diff.iter().filter(|line| !line.starts_with('-'));
            let transcript: String = match result.diff.is_empty() {
                true => snapshot.on_file().to_owned(),
                false => given.map(|line| format!("{}\n", &line[2..])).collect(),
            };
            assert!(!transcript.contains("panic"), "{transcript}");
            insta::assert_snapshot!(&*snapshot.file_stem, transcript);
        }
    }
}

#[rstest]
fn trace_and_cost_work(#[files("../crates/catalog/katas/*/kata.toml")] file: PathBuf) {
    let kata = kata_at(&file);
    let folder = Folder::with_answer(kata.solution());
    let [trace, cost] = ["trace", "cost"].map(|command| {
        let output = folder.run(&[command, kata.name, "--file", "answer.rs"]);
        assert_eq!(output.code, 0, "{}", output.stderr);
        output.stdout
    });
    assert!(
        cost.starts_with(&format!("{}: pass\n", kata.name)),
        "{cost}"
    );
    let (in_the_trace, in_the_cost): (&[_], &[_]) = if kata.rules.asks_for_traces() {
        (&["eager-transfer"], &["faulty queues are exposed"])
    } else if kata.rules.containers.is_some() {
        (
            &["move by move", "reply", "Moves in all"],
            &["Moves made by each operation", "your moves"],
        )
    } else {
        (
            &["call by call", "reply"],
            &["Steps made by each operation", "your steps"],
        )
    };
    in_the_trace
        .iter()
        .for_each(|part| assert_has(&trace, part));
    in_the_cost.iter().for_each(|part| assert_has(&cost, part));
    // It is the solution, so only a hash's seed can part the two rows.
    let last_total = |label| {
        let row = cost.lines().find(|line| line.trim().starts_with(label))?;
        row.rsplit(' ').next()?.parse::<f64>().ok()
    };
    let ratio = (last_total("your ").zip(last_total("the solution's"))).map(|(own, its)| own / its);
    let is_even = ratio.is_some_and(|ratio| (0.95..1.05).contains(&ratio));
    assert!(is_even || kata.rules.asks_for_traces(), "{cost}");
    // That is how a wrong reply is marked.
    assert!(!trace.contains("expected"), "{trace}");
}

#[rstest]
fn the_limits_on_bad_input_hold(#[files("../crates/catalog/katas/*/kata.toml")] file: PathBuf) {
    let kata = kata_at(&file);
    let troubles = [
        ("std::process::exit(0)", Verdict::Crash, "exit code 0"),
        (
            "loop { vec![1u8; 1 << 24].leak(); }",
            Verdict::Crash,
            "ran out of memory",
        ),
        (
            "fn deep() -> u8 { deep() + 1 } deep(); loop {}",
            Verdict::Crash,
            "overflowed the call stack",
        ),
        (
            "loop { std::thread::park() }",
            Verdict::Timeout,
            "did not return",
        ),
    ];
    for (code, verdict, what) in troubles {
        let report = check(kata.name, kata.skeleton().replace("todo!()", code));
        assert_eq!(report.verdict, verdict, "{report:#?}");
        assert_has(&report.lesson, what);
    }
}

#[test]
fn a_thread_that_hangs_is_a_timeout() {
    let start = "pub fn dequeue(&self) -> Option<T> {";
    // Under threads alone, two dequeues can be under way at once.
    let spin =
        "static BUSY: std::sync::Mutex<()> = std::sync::Mutex::new(()); let _busy = BUSY.lock();";
    let answer = edit(solution("shared-queue"), start, &format!("{start} {spin}"));
    assert_eq!(check("shared-queue", answer).verdict, Verdict::Timeout);
}

#[test]
fn every_kata_has_its_hints_and_specimens() {
    let specimens = specimens();
    for kata in kata_catalog::all() {
        let rows: Vec<_> = specimens
            .iter()
            .filter(|row| row.kata == kata.name)
            .collect();
        let has = |verdict| rows.iter().any(|row| row.verdict == verdict);
        assert!(
            kata.track == Track::Core || (has("pass") && has("fail")),
            "{}",
            kata.name
        );

        let made = |mistake: &str| {
            rows.iter()
                .any(|row| row.mistake.split('|').any(|id| id == mistake))
        };
        assert!(
            kata.rules.own_mistakes().all(|mistake| made(mistake.0)),
            "{}",
            kata.name
        );
        // With no model, a row may allow a queue's mistake that this kata could never name.
        let can_be_named = |id: &str| {
            let is_its_own = kata.rules.own_mistakes().any(|mistake| mistake.0 == id);
            kata.rules.model.is_some() || is_its_own || id == "too-slow"
        };
        let mistakes = kata_catalog::mistake_ids().filter(|id| made(id) && can_be_named(id));
        let verdicts = [
            "pass",
            "fail",
            "todo",
            "compile-error",
            "timeout",
            "crash",
            "refused",
            "unmeasured",
        ];
        for topic in mistakes.chain(verdicts) {
            let steps = kata
                .hints(topic)
                .unwrap()
                .map_or(0, |hints| hints.steps.len());
            assert!(steps >= 3, "{}: {topic}", kata.name);
        }
    }
}

#[test]
fn every_mistake_has_a_specimen_and_a_place_in_the_docs() {
    let specimens = specimens();
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let docs = ["grading.md", "katas.md"].map(|page| fs::read_to_string(docs.join(page)).unwrap());
    for id in kata_catalog::mistake_ids() {
        assert!(specimens.iter().any(|row| row.mistake == id), "{id}");
        assert!(docs.concat().contains(&format!("`{id}`")), "{id}");
    }
}

#[test]
fn the_previous_answer_is_told_what_to_add() {
    for kata in kata_catalog::all() {
        if let Some(previous) = kata.previous() {
            let report = check(kata.name, previous.solution());
            assert_eq!(report.verdict, Verdict::CompileError);
            let wanted = report
                .notes
                .iter()
                .filter(|note| note.starts_with("It wants"));
            assert_eq!(wanted.count(), 1, "{report:#?}");
        }
    }
}

#[rstest]
#[case("size", "TwoStackQueue", "real-time-queue", "costly-operation")]
#[case(
    "functional-queue",
    "FunctionalQueue",
    "bankers-queue",
    "repeated-reversal"
)]
fn an_earlier_solution_fails_the_stronger_bound(
    #[case] earlier: &str,
    #[case] type_name: &str,
    #[case] later: &str,
    #[case] mistake: &str,
) {
    let later = kata_catalog::find(later).unwrap();
    let report = check(
        later.name,
        solution(earlier).replace(type_name, &later.type_name),
    );
    assert_eq!(report.mistakes, [mistake]);
}

#[test]
fn a_kata_is_graded_only_on_what_it_has_asked() {
    let answer = edit(
        solution("empty-handling"),
        "self.outbox.pop()",
        "Some(self.outbox.pop().unwrap())",
    );
    let answer = edit(&answer, "self.inbox.is_empty() &&", "todo!() &&");
    assert!(check("size", &answer).passed());
    assert!(!check("empty-handling", &answer).passed());
}

#[test]
fn only_the_first_thread_of_a_trace_is_the_consumer() {
    let folder = Folder::with_answer(solution("batching-consumer"));
    let trace = |trace| folder.run(&["trace", "batching-consumer", "--file", "answer.rs", trace]);
    let refused = trace("thread 1, send 1, thread 2, receive").stderr;
    assert!(refused.contains("can only send"), "{refused}");
    let shown = trace("thread 1, receive, thread 2, send 1, turn 2, receive").stdout;
    assert!(shown.contains("T1 receive"), "{shown}");
}
