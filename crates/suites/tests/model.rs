//! The suites and snapshots are written apart from the judge's model. They must agree with it.
//!
//! The grader's `curriculum` tests hold those of the other katas to their solutions.

use kata_catalog::Kata;
use kata_judge::{Model, Rules, Run, Trace};

/// One trace that exposes every faulty queue, for the kata whose answer writes traces.
const THOROUGH: &str =
    "dequeue, peek, enqueue 1 1 2..9, peek, is_empty, enqueue 3, len, dequeue x11";

fn modelled_katas() -> impl Iterator<Item = &'static Kata> {
    (kata_catalog::all().iter())
        .filter(|kata| kata.rules.model.is_some() || kata.rules.asks_for_traces())
}

fn right_run(rules: &Rules, trace: &Trace) -> Run {
    let script = Model::script(rules, trace.clone());
    assert_eq!(script.trace, *trace, "the kata has not asked for all this");
    let mut run = Run::replying(script.replies);
    run.written.push(THOROUGH.to_owned());
    run
}

#[test]
fn every_case_asks_only_what_its_katas_ask() {
    for kata in modelled_katas() {
        let (name, cases) = (kata.name, kata_suites::cases(kata));
        for suite in &kata.suites {
            let has_a_case = cases.iter().any(|case| case.suite == suite);
            assert!(has_a_case, "{name} has no case in {suite}");
        }
        for case in cases {
            let mut run = right_run(&kata.rules, &case.script.trace);
            assert!(case.is_met_by(&kata.rules, &run), "{name}: {}", case.rule);
            run.returns.pop();
            run.written.clear();
            assert!(!case.is_met_by(&kata.rules, &run));
        }
    }
}

#[test]
fn the_snapshots_hold_the_right_replies() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();

    for kata in modelled_katas() {
        for snapshot in kata_suites::snapshots(kata) {
            let run = right_run(&kata.rules, &snapshot.trace);
            insta::assert_snapshot!(&*snapshot.file_stem, snapshot.transcript(&kata.rules, &run));
        }
    }
}
