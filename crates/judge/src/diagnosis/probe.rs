//! Mistakes that a kata's data describes, by a question to ask of the answer.

use crate::run::unless_halted;
use crate::{Fault, Halt, Judge, Mistake, Trace};

/// A trace that an answer with one mistake gets wrong.
#[derive(Clone, Debug)]
pub struct Probe {
    /// The mistake.
    pub mistake: Mistake,
    /// The answer must go wrong on this trace,
    pub fails: Trace,
    /// with this reply, if one is given,
    pub replying: Option<String>,
    /// and get this trace right.
    pub passes: Option<Trace>,
}

impl Probe {
    pub(super) fn finds_its_mistake(&self, judge: &mut Judge) -> Result<bool, Halt> {
        // After a halt, the failure that was found is still the one to report.
        let mut fault_on = |trace: &Trace| {
            Ok::<_, Halt>(match unless_halted(judge.failure_on(trace.clone()))? {
                Some(failure) => failure.map(|failure| failure.fault),
                None => Some(Fault::Raised(Default::default())),
            })
        };
        let fails = match (fault_on(&self.fails)?, &self.replying) {
            (Some(Fault::WrongReply(actual)), Some(reply)) => actual.to_string() == *reply,
            (fault, reply) => fault.is_some() && reply.is_none(),
        };
        Ok(match &self.passes {
            Some(passes) if fails => fault_on(passes)?.is_none(),
            _ => fails,
        })
    }
}
