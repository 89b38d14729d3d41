//! What is new in each follow-up kata.
//!
//! Every kata gets the same search, workloads, cost check and diagnosis. A *twist* adds to them.

mod batches;
mod linked;
mod minimum;
mod pour;
mod ring;
pub(crate) mod threads;
mod versions;
mod written;

use serde::Deserialize;

pub use written::exposed_by;

use crate::{Answer, Cost, Finding, Halt, Rules, Trace};

/// How a kata's metadata names its twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TwistName {
    /// Takes come from a second stack, after a pour.
    Pour,
    /// There is a capacity.
    Ring,
    /// A long queue must be dropped without recursion.
    Linked,
    /// Values matter.
    Minimum,
    /// Old versions stay intact.
    Versions,
    /// And they are cheap to use again.
    ReusedVersions,
    /// Threads share the answer.
    Threads,
    /// Locks are counted.
    Batches,
    /// The answer writes traces.
    Written,
}

/// The points at which a kata can add to the common checks.
pub(crate) trait Twist {
    /// Whether the answer holds items. If not, `conclude` is the only check.
    fn is_container(&self) -> bool {
        true
    }

    /// More short traces to get right.
    fn traces(&self, _rules: &Rules) -> Vec<Trace> {
        Vec::new()
    }

    /// Makes a trace of puts, takes and reads mean for this kata what it does for a plain queue.
    fn adapt(&self, trace: Trace) -> Trace {
        trace
    }

    /// The finding on an answer that has passed the common checks, at this `cost`.
    fn conclude(
        &self,
        _rules: &Rules,
        _answer: &mut dyn Answer,
        cost: Option<Cost>,
    ) -> Result<Finding, Halt> {
        Ok(Finding::Right {
            cost,
            notes: Vec::new(),
        })
    }
}

struct Plain;

impl Twist for Plain {}

impl Rules {
    pub(crate) fn twist(&self) -> &'static dyn Twist {
        match self.twist {
            None => &Plain,
            Some(TwistName::Pour) => &pour::Pour,
            Some(TwistName::Ring) => &ring::Ring,
            Some(TwistName::Linked) => &linked::Linked,
            Some(TwistName::Minimum) => &minimum::Minimum,
            Some(TwistName::Versions) => &versions::Versions {
                reuse_is_cheap: false,
            },
            Some(TwistName::ReusedVersions) => &versions::Versions {
                reuse_is_cheap: true,
            },
            Some(TwistName::Threads) => &threads::Threads,
            Some(TwistName::Batches) => &batches::Batches,
            Some(TwistName::Written) => &written::Written,
        }
    }

    /// `trace`, with whatever this kata needs around its puts and takes.
    pub fn adapt(&self, trace: Trace) -> Trace {
        self.twist().adapt(trace)
    }
}

fn right(cost: Option<Cost>, note: String) -> Result<Finding, Halt> {
    Ok(Finding::Right {
        cost,
        notes: vec![note],
    })
}
