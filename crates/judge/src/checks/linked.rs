//! A long queue must be dropped whole, and without recursion.
//!
//! How long a queue overflows the call stack depends on the build, so the depth is counted: in nodes
//! that drop one another, and in the bytes of call stack that any other recursion takes.

use super::Check;
use crate::answer::Options;
use crate::{Cause, Cost, Finding, Flaw, Halt, Judge, Observation, Stop};

const ITEMS: usize = 1000;

/// A node or two may go inside another's drop, as when a sentinel does.
const DEEPEST: u32 = 16;

const MANY_ITEMS: usize = 70_000;

/// Those may take this many more bytes of call stack to drop.
const SLACK: u64 = 2048;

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
            None if stack_to_drop(judge, MANY_ITEMS)? > stack_to_drop(judge, ITEMS)? + SLACK => {
                Flaw::RecursiveDrop(MANY_ITEMS)
            }
            None => return Ok(Finding::right(cost, Observation::FlatDrop(MANY_ITEMS))),
        }))
    }
}

/// The bytes of call stack that it takes to drop a queue of about this many items.
fn stack_to_drop(judge: &mut Judge, items: usize) -> Result<u64, Halt> {
    match judge.run_with(&judge.rules.fill_then_drain(items, 1), Options::summed()) {
        Err(Halt {
            cause: Cause::Stopped(Stop::StackOverflow(bytes)),
            ..
        }) => Ok(bytes as u64),
        run => Ok(run?.footprint.drop_depth),
    }
}
