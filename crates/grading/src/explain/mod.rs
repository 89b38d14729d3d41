//! Putting each way that a check can end into words, as a report.

mod breach;
mod finding;
mod halt;
mod rejection;

use kata_catalog::Kata;
use kata_judge::{Moment, Operation, Role, TwistName};

use crate::{Report, Source, Verdict};

/// Writes the report on one answer.
pub(crate) struct Explainer<'a> {
    pub(crate) kata: &'a Kata,
    source: &'a Source,
    /// These two are as in [`Built`](crate::build::Built).
    pub(crate) uncounted: bool,
    pub(crate) chosen_line: Option<usize>,
}

impl<'a> Explainer<'a> {
    pub(crate) fn new(kata: &'a Kata, source: &'a Source) -> Self {
        Self {
            kata,
            source,
            uncounted: false,
            chosen_line: None,
        }
    }

    fn report(&self, verdict: Verdict, lesson: impl Into<String>) -> Report {
        let mut report = Report::new(self.kata.name, verdict, lesson);
        report.notes.extend(self.chosen_line.map(|line| {
            let name = &self.kata.type_name;
            format!("The file has several `{name}`s. This is about the one at line {line}.")
        }));
        report
    }

    /// What was running at `moment`, as the subject of a sentence.
    fn culprit(&self, moment: &Moment) -> String {
        match (moment, moment.operation()) {
            (_, Some(Operation::Turn(_))) => "A thread".to_owned(),
            (_, Some(operation)) => format!("`{}`", self.kata.rules.name(Role::of(operation))),
            (Moment::Creating, None) if self.kata.rules.twist == Some(TwistName::Written) => {
                format!("`{}`", self.kata.type_name)
            }
            (Moment::Creating, None) => "`new`".to_owned(),
            (_, None) => format!("Dropping the `{}`", self.kata.type_name),
        }
    }
}
