//! `pour`: puts go on one stack, and takes come off the other.

use super::Twist;
use crate::{Operation, Trace};

pub(super) struct Pour;

impl Twist for Pour {
    fn adapt(&self, trace: Trace) -> Trace {
        let mut adapted = Vec::new();
        let mut has_unpoured = false;
        for operation in trace {
            match operation {
                Operation::Put(_) => has_unpoured = true,
                Operation::Take if std::mem::take(&mut has_unpoured) => {
                    adapted.push(Operation::Pour);
                }
                _ => {}
            }
            adapted.push(operation);
        }
        adapted
    }
}
