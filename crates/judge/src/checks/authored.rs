//! The answer writes traces, which must expose every faulty queue.

use super::Check;
use crate::{
    Cost, Failure, Faulty, Finding, Finished, Flaw, Halt, Judge, Observation, Rules, Script,
    parse_trace,
};

/// The operations in all the traces together. Too few for guessing to work.
const BUDGET: usize = 40;

pub(super) struct AuthoredTraces;

/// For each of some traces: its length, and the faulty queues that it exposes. One that is not
/// valid has neither.
#[derive(Clone, Debug, Default)]
pub struct Exposures(pub Vec<(usize, Vec<Faulty>)>);

impl Exposures {
    /// Whether any of the traces exposes `faulty`.
    pub fn include(&self, faulty: Faulty) -> bool {
        self.0.iter().any(|(_, exposed)| exposed.contains(&faulty))
    }

    /// The operations in all the traces.
    pub fn operations(&self) -> usize {
        self.0.iter().map(|(len, _)| len).sum()
    }
}

impl Check for AuthoredTraces {
    fn add_to(&self, rules: &mut Rules) {
        Faulty::add_methods(rules);
    }

    fn has_instances(&self) -> bool {
        false
    }

    fn exposures(&self, rules: &Rules, traces: &[String]) -> Option<Exposures> {
        let of_one = |text: &String| {
            let trace = parse_trace(rules, text).unwrap_or_default();
            let exposed = Faulty::ALL
                .into_iter()
                .filter(|faulty| faulty.is_exposed_by(rules, &trace));
            (trace.len(), exposed.collect())
        };
        Some(Exposures(traces.iter().map(of_one).collect()))
    }

    fn conclude(&self, judge: &mut Judge, _: Option<Cost>) -> Result<Finding, Halt> {
        let run = judge.run(&[])?;
        match Failure::in_order(&Script::default(), &run) {
            Some(failure) if failure.is_unfinished() => {
                let finished = Finished::default();
                return Ok(Finding::Unfinished { failure, finished });
            }
            Some(failure) => return judge.explain(failure),
            None => {}
        }
        let rules = &judge.rules;
        for (text, number) in run.written.iter().zip(1..) {
            if let Err(problem) = parse_trace(rules, text) {
                return Ok(Finding::Flawed(Flaw::InvalidTrace { number, problem }));
            }
        }
        let exposures = self.exposures(rules, &run.written).unwrap_or_default();
        let (operations, budget) = (exposures.operations(), BUDGET);
        let mut unexposed = Faulty::ALL.to_vec();
        unexposed.retain(|&faulty| !exposures.include(faulty));
        Ok(if operations > budget {
            Finding::Flawed(Flaw::TooManyOperations { operations, budget })
        } else if unexposed.is_empty() {
            Finding::right(None, Observation::AllExposed(operations))
        } else {
            Finding::Flawed(Flaw::Unexposed(unexposed))
        })
    }
}
