//! `min-queue`: the search also tries every pattern of a few values, equal ones included.

use super::Twist;
use crate::{Operation, Role, Rules, Trace, search};

const DEPTH: usize = 6;
const STEPS: [Operation; 4] = [
    Operation::Put(1),
    Operation::Put(2),
    Operation::Put(3),
    Operation::Take,
];

pub(super) struct Minimum;

impl Twist for Minimum {
    fn traces(&self, _: &Rules) -> Vec<Trace> {
        let mut traces = vec![Vec::new()];
        for _ in 0..DEPTH {
            let extended = |trace: Trace| STEPS.map(|step| [&trace[..], &[step]].concat());
            traces = traces.into_iter().flat_map(extended).collect();
        }
        search::interleave(&traces, &[Role::Min])
    }
}
