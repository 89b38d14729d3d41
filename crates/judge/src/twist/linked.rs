//! `linked-queue`: a long queue must be dropped whole, and without recursion.
//!
//! How long a queue overflows the call stack depends on the build, so the depth is counted.

use super::{Twist, right};
use crate::workload::fill_then_drain;
use crate::{Answer, Cost, Finding, Halt, Mistake, Options, Rules};

const ITEMS: usize = 1000;

/// A node or two may go inside another's drop, as when a sentinel does.
const DEEPEST: u32 = 16;

pub(super) struct Linked;

impl Twist for Linked {
    fn conclude(
        &self,
        _: &Rules,
        answer: &mut dyn Answer,
        cost: Option<Cost>,
    ) -> Result<Finding, Halt> {
        let run = answer.run_one(&fill_then_drain(ITEMS, 1), Options::default())?;
        let depth = run.outcome.custody.deepest_drop;
        if let Some(panic) = run.outcome.panic {
            let note = format!(
                "Dropping a queue of {ITEMS} items panicked: {}",
                panic.message
            );
            return Ok(Finding::Flawed(Mistake::RECURSIVE_DROP, vec![note]));
        }
        if depth > DEEPEST {
            let note = format!(
                "A queue of about {ITEMS} items was dropped, and the calls went {depth} deep. A \
                 million items would go a million deep."
            );
            return Ok(Finding::Flawed(Mistake::RECURSIVE_DROP, vec![note]));
        }
        let leaked = run.outcome.custody.leaked_nodes;
        if leaked > 0 {
            let note = format!(
                "A queue of about {ITEMS} items was dropped. Nodes left in memory: {leaked}."
            );
            return Ok(Finding::Flawed(Mistake::LEAKS_NODES, vec![note]));
        }
        right(
            cost,
            format!("A queue of about {ITEMS} items was dropped without recursion."),
        )
    }
}
