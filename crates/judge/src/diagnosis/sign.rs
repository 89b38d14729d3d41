//! Mistakes that a kata's metadata describes, by a question to ask of the answer.

use serde::Deserialize;

use crate::{Answer, Failure, Fault, Halt, Mistake, Options, Rules, parse_trace};

/// A trace that an answer with one mistake gets wrong.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sign {
    pub(crate) mistake: Mistake,
    /// The answer must go wrong on this trace,
    fails: String,
    /// with this reply, if one is given,
    replying: Option<String>,
    /// and get this trace right.
    passes: Option<String>,
}

impl Sign {
    pub(super) fn shows(&self, rules: &Rules, answer: &mut dyn Answer) -> Result<bool, Halt> {
        let mut fault_on = |text: &str| {
            let trace = parse_trace(rules, text).expect("a sign's traces are valid");
            match answer.run_one(&trace, Options::default()) {
                Ok(run) => Ok(Failure::of(rules, &trace, &run).map(|failure| failure.fault)),
                Err(halt) if halt.is_unavailable() => Err(halt),
                // The failure that was found is still the one to report.
                Err(_) => Ok(Some(Fault::Panicked(Default::default()))),
            }
        };
        let fails = match (fault_on(&self.fails)?, &self.replying) {
            (Some(Fault::WrongReply { actual, .. }), Some(reply)) => actual.to_string() == *reply,
            (fault, reply) => fault.is_some() && reply.is_none(),
        };
        Ok(match &self.passes {
            Some(passes) if fails => fault_on(passes)?.is_none(),
            _ => fails,
        })
    }
}
