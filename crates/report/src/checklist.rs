//! The checks that a report lists by name: a kata's cases and snapshots.

use kata_catalog::Kata;
use kata_judge::{Failure, Run, Script, Trace};
use kata_suites::{Case, Snapshot};

use crate::{CaseResult, Report, SnapshotResult, Verdict};

/// A kata's cases and snapshots. The judge tries their traces along with its own, so whatever
/// breaks one has a counterexample.
pub struct Checklist<'a> {
    kata: &'a Kata,
    cases: Vec<Case>,
    snapshots: Vec<Snapshot>,
}

impl<'a> Checklist<'a> {
    /// The checklist of `kata`.
    pub fn of(kata: &'a Kata) -> Self {
        Self {
            kata,
            cases: kata_suites::cases(kata),
            snapshots: kata_suites::snapshots(kata),
        }
    }

    /// The traces of the suites' cases, the kata's own cases, and then the snapshots.
    pub fn traces(&self) -> Vec<Trace> {
        let cases = self.cases.iter().map(|case| &case.script.trace);
        let own = self.kata.cases.iter().map(|case| &case.trace);
        let snapshots = self.snapshots.iter().map(|snapshot| &snapshot.trace);
        cases.chain(own).chain(snapshots).cloned().collect()
    }

    /// Lists how each check went, given what came of the [`traces`](Self::traces).
    pub(crate) fn fill_in(&self, report: &mut Report, runs: &[(Script, Run)]) {
        let (rules, mut runs) = (&self.kata.rules, runs.iter());
        let verdict = |is_met, failure: Option<Failure>| match failure {
            _ if is_met => Verdict::Pass,
            Some(failure) if failure.is_unfinished() => Verdict::Todo,
            _ => Verdict::Fail,
        };
        for (case, (script, run)) in self.cases.iter().zip(&mut runs) {
            report.cases.push(CaseResult {
                rule: case.rule.clone(),
                case: case.variant.clone(),
                verdict: verdict(case.is_met_by(rules, run), Failure::of(rules, script, run)),
            });
        }
        for (case, (script, run)) in self.kata.cases.iter().zip(&mut runs) {
            let failure = Failure::of(rules, script, run);
            report.cases.push(CaseResult {
                rule: case.name.clone(),
                case: None,
                verdict: verdict(failure.is_none(), failure),
            });
        }
        for (snapshot, (_, run)) in self.snapshots.iter().zip(runs) {
            report.snapshots.push(SnapshotResult {
                name: snapshot.name.clone(),
                diff: snapshot.diff(&snapshot.transcript(rules, run)),
            });
        }
    }
}
