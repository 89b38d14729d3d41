//! The suites and snapshots are written apart from the judge's model. They must agree with it.

use kata_judge::{Model, Reply, Role, Rules, Run, Step, Trace};

fn right_replies(rules: &Rules, trace: &Trace) -> Vec<Reply> {
    let mut model = Model::new(rules);
    let perform = |&operation| {
        let allowed = rules.allows(Role::of(operation), model.items().len());
        assert!(
            allowed,
            "the kata has not asked for {operation:?} in {trace:?}"
        );
        model.perform(operation)
    };
    trace.iter().map(perform).collect()
}

#[test]
fn every_case_asks_only_what_its_katas_ask() {
    for kata in kata_catalog::all() {
        for suite in &kata.suites {
            let cases = kata_suites::cases(suite);
            assert!(!cases.is_empty(), "{} names no suite", kata.name);
            for case in cases {
                let script = case.script();
                let replies = right_replies(&kata.rules, script.trace()).into_iter();
                let mut run = Run {
                    steps: replies.map(|reply| Step { reply, moves: 0 }).collect(),
                    ..Run::default()
                };
                assert!(script.is_met_by(&run), "{}: {}", kata.name, case.rule());
                run.steps.pop();
                assert!(!script.is_met_by(&run));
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
        for snapshot in kata_suites::snapshots() {
            let replies = right_replies(&kata.rules, &snapshot.trace.to_vec());
            let transcript = snapshot.transcript(&kata.rules, &replies);
            insta::assert_snapshot!(snapshot.file_stem(&kata.snapshots), transcript);
        }
    }
}
