//! The suites and snapshots are written apart from the judge's model. They must agree with it.

use kata_judge::{Model, Role, Rules, Run, Step, Trace};

/// One trace that exposes every faulty queue, for the kata whose answer writes traces.
const THOROUGH: &str =
    "dequeue, peek, enqueue 1 1 2..9, peek, is_empty, enqueue 3, len, dequeue x11";

fn right_run(rules: &Rules, trace: &Trace) -> Run {
    let mut model = Model::new(rules);
    let mut run = Run::default();
    for &operation in trace {
        let allowed = rules.allows(Role::of(operation), model.items().len());
        assert!(
            allowed,
            "the kata has not asked for {operation:?} in {trace:?}"
        );
        let reply = model.perform(operation);
        run.steps.push(Step { reply, moves: 0 });
    }
    run.outcome.written.push(THOROUGH.to_owned());
    run
}

#[test]
fn every_case_asks_only_what_its_katas_ask() {
    for kata in kata_catalog::all() {
        for suite in &kata.suites {
            let cases = kata_suites::cases(suite, &kata.rules);
            assert!(!cases.is_empty(), "{} has no case in {suite}", kata.name);
            for case in cases {
                let script = case.script();
                let mut run = right_run(&kata.rules, script.trace());
                assert!(
                    script.is_met_by(&kata.rules, &run),
                    "{}: {}",
                    kata.name,
                    case.rule()
                );
                run.steps.pop();
                run.outcome.written.clear();
                assert!(!script.is_met_by(&kata.rules, &run));
            }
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

    for kata in kata_catalog::all() {
        for snapshot in kata_suites::snapshots(&kata.rules) {
            let run = right_run(&kata.rules, &snapshot.trace);
            let transcript = snapshot.transcript(&kata.rules, &run);
            insta::assert_snapshot!(snapshot.file_stem(&kata.snapshots), transcript);
        }
    }
}
