//! A long queue must be dropped whole, and without recursion.
//!
//! How long a queue overflows the call stack depends on the build, so the depth is counted.

use super::Check;
use crate::{Cost, Finding, Flaw, Halt, Judge, Observation};

const ITEMS: usize = 1000;

/// A node or two may go inside another's drop, as when a sentinel does.
const DEEPEST: u32 = 16;

pub(super) struct FlatDrop;

impl Check for FlatDrop {
    fn conclude(&self, judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        let run = judge.run(&judge.rules.fill_then_drain(ITEMS, 1))?;
        let (items, depth, nodes) = (ITEMS, run.peaks.deepest_drop, run.peaks.leaked);
        Ok(Finding::Flawed(match run.raised {
            Some(raised) => Flaw::DropPanicked {
                items,
                message: raised.message,
            },
            None if depth > DEEPEST => Flaw::DeepDrop { items, depth },
            None if nodes > 0 => Flaw::Leak { items, nodes },
            None => return Ok(Finding::right(cost, Observation::FlatDrop(items))),
        }))
    }
}
