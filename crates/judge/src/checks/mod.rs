//! The named checks, for what the common search and workloads cannot show.
//!
//! A kata names one in its data. Each is a module that nothing else asks about: the judge only
//! calls the points of [`Check`].

mod authored;
mod batches;
mod faulty;
mod linked;
mod threads;
mod versions;

use serde::Deserialize;

pub use self::authored::Exposures;
pub use self::faulty::Faulty;
use crate::{Call, Cost, Failure, Finding, Halt, Judge, Mistake, Rules, Run, Script, Trace};

/// How a kata's data names its check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NamedCheck {
    /// A long queue must be dropped whole, and without recursion.
    FlatDrop,
    /// Old versions stay intact.
    Versions,
    /// And they are cheap to use again.
    ReusedVersions,
    /// Threads share the answer.
    Threads,
    /// Locks are taken for batches, and not for items, beside a producer.
    Batches,
    /// The answer writes traces, which must expose some faulty queues.
    AuthoredTraces,
}

/// The points at which a named check can add to the common ones.
pub(crate) trait Check: Sync {
    /// Adds the words that its traces need to `rules`.
    fn add_to(&self, _rules: &mut Rules) {}

    /// Why a trace cannot have `call` after the `earlier` ones, if it cannot.
    fn objection(&self, _rules: &Rules, _earlier: &[Call], _call: Call) -> Option<&'static str> {
        None
    }

    /// Whether the answer is a type whose methods are called. If not, `conclude` is the only check.
    fn has_instances(&self) -> bool {
        true
    }

    /// More short traces to get right.
    fn traces(&self, _judge: &mut Judge) -> Result<Vec<Trace>, Halt> {
        Ok(Vec::new())
    }

    /// The first thing that is wrong with a run of `script`.
    fn failure(&self, _rules: &Rules, script: &Script, run: &Run) -> Option<Failure> {
        Failure::in_order(script, run)
    }

    /// The mistake behind `failure`, if it is one that only this check can cause.
    fn diagnose(&self, _failure: &Failure) -> Option<Mistake> {
        None
    }

    /// What `traces` expose, if that is what the answer is judged on.
    fn exposures(&self, _rules: &Rules, _traces: &[String]) -> Option<Exposures> {
        None
    }

    /// The finding on an answer that has passed the common checks, at this `cost`.
    fn conclude(&self, _judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        let observations = Vec::new();
        Ok(Finding::Right { cost, observations })
    }
}

struct NoCheck;

impl Check for NoCheck {}

impl Rules {
    /// Gives these rules `check`, and the words that its traces need.
    pub fn add_check(&mut self, check: NamedCheck) {
        self.check = Some(check);
        self.named_check().add_to(self);
    }

    /// Whether the answer writes traces, and is not a type whose methods are called.
    pub fn asks_for_traces(&self) -> bool {
        !self.named_check().has_instances()
    }

    /// What the `traces` that an answer wrote expose, if that is what it is judged on.
    pub fn exposures(&self, traces: &[String]) -> Option<Exposures> {
        self.named_check().exposures(self, traces)
    }

    pub(crate) fn named_check(&self) -> &'static dyn Check {
        match self.check {
            None => &NoCheck,
            Some(NamedCheck::FlatDrop) => &linked::FlatDrop,
            Some(NamedCheck::Versions) => &versions::Versions {
                reuse_is_cheap: false,
            },
            Some(NamedCheck::ReusedVersions) => &versions::Versions {
                reuse_is_cheap: true,
            },
            Some(NamedCheck::Threads) => &threads::Threads,
            Some(NamedCheck::Batches) => &batches::Batches,
            Some(NamedCheck::AuthoredTraces) => &authored::AuthoredTraces,
        }
    }
}
