//! Reports on answers that hung or crashed.

use anyhow::{Result, bail};
use kata_judge::{Cause, Halt, Stop};

use super::Explainer;
use crate::{Report, Verdict, drawing};

impl Explainer<'_> {
    /// The report on an answer that could not go on. An error if the halt was no fault of the answer's.
    pub fn halt(&self, halt: &Halt) -> Result<Report> {
        let (verdict, what, advice) = match &halt.cause {
            Cause::Stopped(Stop::Unavailable(reason)) => bail!("{reason}"),
            Cause::Runaway => (
                Verdict::Timeout,
                "did not return".to_owned(),
                "It was stopped after more than a million container calls. Look for a loop whose \
                 condition never changes."
                    .to_owned(),
            ),
            Cause::Stopped(Stop::Stalled(time)) => (
                Verdict::Timeout,
                "did not return".to_owned(),
                format!(
                    "It was stopped after {} seconds. Look for an endless loop, or a wait.",
                    time.as_secs_f32()
                ),
            ),
            Cause::Stopped(Stop::OutOfTime(time)) => (
                Verdict::Timeout,
                "was still running when time ran out".to_owned(),
                format!(
                    "All the operations of a check get {} seconds together. Look for a sleep, or \
                     for heavy work in every call.",
                    time.as_secs()
                ),
            ),
            Cause::Stopped(Stop::StackOverflow(bytes)) => (
                Verdict::Crash,
                "overflowed the call stack".to_owned(),
                format!(
                    "The limit is {} MiB. Look for a function that calls itself without end.",
                    bytes >> 20
                ),
            ),
            Cause::Stopped(Stop::OutOfMemory(bytes)) => (
                Verdict::Crash,
                "ran out of memory".to_owned(),
                format!(
                    "The limit is {} MiB. Look for something that grows without end.",
                    bytes >> 20
                ),
            ),
            Cause::Stopped(Stop::Died(how)) => (
                Verdict::Crash,
                format!("ended the program ({how})"),
                "A method must return to its caller, and not exit or abort.".to_owned(),
            ),
        };
        let moment = halt.moment.as_ref();
        let culprit = moment.map_or("Your answer".to_owned(), |moment| self.culprit(moment));
        let mut report = self
            .report(verdict, format!("{culprit} {what}."))
            .with_note(advice);
        report.drawing = moment
            .filter(|moment| !moment.trace().is_empty())
            .map(|moment| {
                let remark = moment.call().map_or("and then it was dropped", |_| &what);
                drawing::of_trace(&self.terms().rules, moment.trace()).remarking(remark, None)
            });
        Ok(report)
    }
}
