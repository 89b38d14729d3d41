//! Putting each way that a check can end into words, as a report.

mod finding;
mod halt;
mod rejection;

use kata_catalog::Kata;
use kata_judge::{Moment, Role};

use crate::{Report, Source, Verdict};

/// Writes the report on one answer.
pub(crate) struct Explainer<'a> {
    pub(crate) kata: &'a Kata,
    pub(crate) source: &'a Source,
}

impl Explainer<'_> {
    fn report(&self, verdict: Verdict, lesson: impl Into<String>) -> Report {
        Report::new(self.kata.name, verdict, lesson)
    }

    /// What was running at `moment`, as the subject of a sentence.
    fn culprit(&self, moment: &Moment) -> String {
        match (moment, moment.operation()) {
            (_, Some(operation)) => format!("`{}`", self.kata.rules.name(Role::of(operation))),
            (Moment::Creating, None) => "`new`".to_owned(),
            (_, None) => format!("Dropping the `{}`", self.kata.type_name),
        }
    }
}
