//! Finding a short trace on which to watch a container being misused.

use crate::run::unless_halted;
use crate::{Halt, Judge, Misuse, Tag, Trace};

/// The traces that are tried put this many items at most.
const MOST_ITEMS: usize = 12;

impl Judge {
    /// The shortest plain trace on which the line of `misuse` misuses a container.
    pub fn trace_that_shows(&mut self, misuse: Misuse) -> Result<Option<Trace>, Halt> {
        let rules = &self.rules;
        if rules.model.is_none() {
            return Ok(None);
        }
        let lasts = [Tag::Put, Tag::Take, Tag::Look, Tag::Len, Tag::IsEmpty].into_iter();
        let lasts = lasts.filter(|&tag| rules.methods.tagged(tag).is_some());
        let mut traces = Vec::new();
        for last in lasts {
            for puts in 1..=MOST_ITEMS {
                for takes in 0..puts.min(3) {
                    let mut trace = rules.bursts(&[puts, takes, usize::from(last == Tag::Put)]);
                    trace.extend((last != Tag::Put).then(|| rules.methods.call(last, 0)));
                    traces.push(rules.adapt(trace));
                }
            }
        }
        traces.sort_by_key(Vec::len);
        let runs = unless_halted(self.run_all(&traces))?.unwrap_or_default();
        let index = runs
            .iter()
            .position(|run| (run.peaks.misuse).is_some_and(|seen| seen.line() == misuse.line()));
        Ok(index.map(|index| traces.swap_remove(index)))
    }
}

impl Misuse {
    /// The line of the answer where it happened, or zero.
    pub fn line(self) -> u32 {
        match self {
            Self::Escape(line)
            | Self::Reach(line)
            | Self::WrongEnd(line)
            | Self::CallStack(line) => line,
        }
    }
}
