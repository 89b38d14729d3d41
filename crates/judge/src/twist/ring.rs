//! `ring-buffer`: the search also tries the smallest capacities, which wrap round soonest.

use super::Twist;
use crate::{Operation, Role, Rules, Trace, Value, search};

pub(super) struct Ring;

impl Twist for Ring {
    fn traces(&self, rules: &Rules) -> Vec<Trace> {
        let bare = search::enumerate(rules, &vec![vec![Role::Put, Role::Take]; search::DEPTH]);
        let with_reads = search::interleave(&bare, &rules.roles(Role::is_read));
        let mut traces = Vec::new();
        for slots in [1, 2, 3, 5] {
            let sized = |trace: &Trace| [&[Operation::Capacity(slots)], &trace[..]].concat();
            traces.extend(bare.iter().chain(&with_reads).map(sized));
        }
        traces
    }

    /// Gives it exactly the room that it needs.
    fn adapt(&self, mut trace: Trace) -> Trace {
        let (mut held, mut most): (Value, Value) = (0, 1);
        for operation in &trace {
            match operation {
                Operation::Put(_) => held += 1,
                Operation::Take => held = 0.max(held - 1),
                _ => {}
            }
            most = most.max(held);
        }
        trace.insert(0, Operation::Capacity(most));
        trace
    }
}
