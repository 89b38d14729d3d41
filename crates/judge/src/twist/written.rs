//! `write-the-test`: the answer gives traces, which must expose every faulty queue.

use super::{Twist, right};
use crate::{Answer, Cost, Failure, Faulty, Finding, Halt, Mistake, Options, Rules, parse_trace};

/// The operations in all the traces together. Too few for guessing to work.
const BUDGET: usize = 40;

pub(super) struct Written;

impl Twist for Written {
    fn is_container(&self) -> bool {
        false
    }

    fn conclude(
        &self,
        rules: &Rules,
        answer: &mut dyn Answer,
        _: Option<Cost>,
    ) -> Result<Finding, Halt> {
        let run = answer.run_one(&[], Options::default())?;
        match Failure::of(rules, &[], &run) {
            Some(failure) if failure.is_todo() => return Ok(Finding::Unfinished(failure)),
            Some(failure) => {
                return Ok(Finding::Wrong {
                    failure,
                    diagnoses: Vec::new(),
                    breach: None,
                });
            }
            None => {}
        }
        let written = &run.outcome.written;
        let invalid = |note| Ok(Finding::Flawed(Mistake::INVALID_TRACE, vec![note]));
        let mut operations = 0;
        for (text, number) in written.iter().zip(1..) {
            match parse_trace(rules, text) {
                Ok(trace) => operations += trace.len(),
                Err(problem) => return invalid(format!("Trace {number}, {problem}")),
            }
        }
        if operations > BUDGET {
            return invalid(format!(
                "They have {operations} operations in all, and may have {BUDGET}."
            ));
        }

        let exposed: Vec<Faulty> = written
            .iter()
            .flat_map(|it| exposed_by(rules, it))
            .collect();
        let slipped = Faulty::ALL.into_iter().filter(|it| !exposed.contains(it));
        let slipped: Vec<_> = (slipped.map(Faulty::describe))
            .map(|(name, fault)| format!("  {name}: {fault}"))
            .collect();
        if slipped.is_empty() {
            let kinds = Faulty::ALL.len();
            right(
                None,
                format!("All {kinds} faulty queues are exposed, in {operations} operations."),
            )
        } else {
            Ok(Finding::Flawed(Mistake::UNTESTED_FAULT, slipped))
        }
    }
}

/// The faulty queues that the trace in `text` exposes. One that is not valid exposes none.
pub fn exposed_by(rules: &Rules, text: &str) -> Vec<Faulty> {
    let trace = parse_trace(rules, text).unwrap_or_default();
    let exposed = Faulty::ALL
        .into_iter()
        .filter(|it| it.is_exposed_by(rules, &trace));
    exposed.collect()
}
