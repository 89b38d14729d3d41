//! Running a kata's suites and snapshots on an answer.

use kata_catalog::Kata;
use kata_judge::{Answer, Failure, Halt, Options, Run, Trace};
use kata_suites::{Case, Script, Snapshot};

use crate::{CaseResult, Report, SnapshotResult, Verdict};

/// The checks that a report lists by name.
pub(crate) struct Checklist<'a> {
    kata: &'a Kata,
    cases: Vec<(&'static Case, Script)>,
    snapshots: Vec<Snapshot>,
}

impl<'a> Checklist<'a> {
    pub(crate) fn of(kata: &'a Kata) -> Self {
        let cases = kata
            .suites
            .iter()
            .flat_map(|it| kata_suites::cases(it, &kata.rules));
        let cases = cases.map(|case| (case, case.script())).collect();
        let snapshots = kata_suites::snapshots(&kata.rules);
        Self {
            kata,
            cases,
            snapshots,
        }
    }

    /// The cases' traces, and then the snapshots'.
    pub(crate) fn traces(&self) -> Vec<Trace> {
        let cases = self.cases.iter().map(|(_, script)| script.trace().clone());
        let snapshots = self.snapshots.iter().map(|it| it.trace.clone());
        cases.chain(snapshots).collect()
    }

    /// Runs every check, and adds the results to `report`. No answer that breaks one passes.
    pub(crate) fn fill_in(&self, report: &mut Report, answer: &mut dyn Answer) -> Result<(), Halt> {
        let runs = match answer.run(&self.traces(), Options::default()) {
            Ok(runs) => runs,
            // The failure that was found first is still the one to mend first. And a LeetCode answer
            // may have spent its time on a workload that is not held against it.
            Err(halt)
                if (!report.passed() || self.kata.rules.leetcode.is_some())
                    && !halt.is_unavailable() =>
            {
                return Ok(());
            }
            Err(halt) => return Err(halt),
        };
        let (case_runs, snapshot_runs) = runs.split_at(self.cases.len());
        for ((case, script), run) in self.cases.iter().zip(case_runs) {
            report.cases.push(CaseResult {
                rule: case.rule(),
                case: case.variant(),
                verdict: self.verdict(script, run),
            });
        }
        for (snapshot, run) in self.snapshots.iter().zip(snapshot_runs) {
            let transcript = snapshot.transcript(&self.kata.rules, run);
            report.snapshots.push(SnapshotResult {
                name: snapshot.name.to_owned(),
                diff: snapshot.diff(&self.kata.snapshots, &transcript),
            });
        }

        let all_hold = report.cases.iter().all(|it| it.verdict == Verdict::Pass)
            && report.snapshots.iter().all(|it| it.diff.is_empty());
        if report.passed() && !all_hold {
            report.verdict = Verdict::Fail;
            report.lesson = "The same trace got different replies at different times.".to_owned();
            report.cost = None;
        }
        Ok(())
    }

    fn verdict(&self, script: &Script, run: &Run) -> Verdict {
        let failure = || Failure::of(&self.kata.rules, script.trace(), run);
        if script.is_met_by(&self.kata.rules, run) {
            Verdict::Pass
        } else if failure().is_some_and(|failure| failure.is_todo()) {
            Verdict::Todo
        } else {
            Verdict::Fail
        }
    }
}
