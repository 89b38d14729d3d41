//! From a report to its points, with the reason.

use kata_catalog::{Class, Kata};
use kata_grading::{Report, Verdict};
use kata_pages::percent;
use serde::{Deserialize, Serialize};

/// The share of a kata's points that each kind of answer earns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Credit {
    /// Right replies at the wrong cost.
    slow: f64,
    /// An unfinished answer, times the share of its methods that work.
    unfinished: f64,
    /// Wrong replies from the right containers, times the share of the suite's cases that pass.
    wrong: f64,
    /// A LeetCode answer whose moves could not be counted.
    unmeasured: f64,
}

impl Default for Credit {
    fn default() -> Self {
        Self {
            slow: 0.5,
            unfinished: 0.75,
            wrong: 0.0,
            unmeasured: 0.5,
        }
    }
}

impl Credit {
    pub(crate) fn is_valid(self) -> bool {
        let shares = [self.slow, self.unfinished, self.wrong, self.unmeasured];
        shares.iter().all(|share| (0.0..=1.0).contains(share))
    }

    /// The share that `report` earns, and why.
    pub(crate) fn share(self, kata: &Kata, report: &Report) -> (f64, String) {
        let none = |reason: &str| (0.0, format!("No credit: {reason}."));
        let breaks_the_rule = |id: &String| kata.classes_as(id, Class::Rule);
        match report.verdict {
            Verdict::Pass => (1.0, "Full credit.".to_owned()),
            Verdict::Unmeasured => (
                self.unmeasured,
                format!(
                    "Right replies whose cost cannot be counted earn {}.",
                    percent(self.unmeasured)
                ),
            ),
            Verdict::CompileError if report.finished.is_empty() => none("it does not compile"),
            Verdict::Todo if report.finished.is_empty() => none("no method is finished and right"),
            // A method that is missing is as unfinished as one that is a `todo!()`.
            Verdict::Todo | Verdict::CompileError => {
                let methods = kata.rules.methods.own().count();
                let (finished, rate) = (
                    report.finished.len(),
                    self.unfinished * if report.slow { self.slow } else { 1.0 },
                );
                let but = if report.slow { " but are slow" } else { "" };
                let reason = format!(
                    "{finished} of {methods} methods work{but}, and earn {} of their share.",
                    percent(rate)
                );
                (rate * finished as f64 / methods as f64, reason)
            }
            Verdict::Fail if report.slow => (
                self.slow,
                format!(
                    "Right replies at the wrong cost earn {}.",
                    percent(self.slow)
                ),
            ),
            Verdict::Fail if report.mistakes.iter().any(breaks_the_rule) => {
                none("it breaks the kata's rule on containers")
            }
            Verdict::Fail if self.wrong == 0.0 => none("it does not do what the task asks"),
            Verdict::Fail => {
                // A private check comes only after every case has passed.
                let passed = report
                    .cases
                    .iter()
                    .filter(|case| case.verdict == Verdict::Pass)
                    .count();
                let share = if report.private {
                    1.0
                } else {
                    passed as f64 / report.cases.len().max(1) as f64
                };
                let reason = format!(
                    "{} of the cases pass, and earn {} of their share.",
                    percent(share),
                    percent(self.wrong)
                );
                (self.wrong * share, reason)
            }
            Verdict::Timeout => none("it does not finish"),
            Verdict::Crash => none("it crashes"),
            Verdict::Refused => none("it could not be accepted"),
            Verdict::Missing => none("no answer was found"),
        }
    }
}
