//! Whether the solution gives the same replies every time.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_grading::Solution;
use kata_judge::{Script, Trace};

use super::Verifier;
use crate::{sample, spell};

/// Long enough for a clock that counts whole seconds to move on.
const PAUSE: Duration = Duration::from_secs(1);

/// What one process of the solution replied.
pub(super) struct FirstRun {
    solution: Solution,
    traces: Vec<Trace>,
    scripts: Vec<Script>,
    ended: Instant,
}

impl FirstRun {
    pub(super) fn of(verifier: &Verifier<'_>) -> Result<Self> {
        let kata = verifier.kata;
        let mut traces = sample::traces(kata, |_| false);
        traces.extend(kata.cases.iter().map(|case| case.trace.clone()));
        let mut solution = verifier.grader.build_solution(kata)?;
        Ok(Self {
            scripts: solution.scripts(traces.clone())?,
            solution,
            traces,
            ended: Instant::now(),
        })
    }
}

impl Verifier<'_> {
    /// Asks another process, later, and with the traces in reverse order so that a `static` shows.
    pub(super) fn check_repeats(&mut self, mut first: FirstRun) -> Result<bool> {
        thread::sleep(PAUSE.saturating_sub(first.ended.elapsed()));
        first.traces.reverse();
        let again = first.solution.scripts(first.traces)?;
        let pairs = first.scripts.iter().zip(again.iter().rev());
        let differences = pairs.filter_map(|(one, other)| difference(one, other));
        let Some(trace) = differences.min_by_key(Vec::len) else {
            return Ok(true);
        };
        self.fault(format!(
            "The solution does not repeat itself: `{}` ended differently on two runs. Its replies \
             must not depend on a clock, a random seed, a `static` or the order of a `HashMap`.",
            spell(self.kata, &trace)
        ));
        Ok(false)
    }
}

/// The calls up to the first that one script refuses, or replies to differently.
fn difference(one: &Script, other: &Script) -> Option<Trace> {
    let step =
        |script: &Script, index| Some((*script.trace.get(index)?, *script.replies.get(index)?));
    let longer = if one.trace.len() < other.trace.len() {
        other
    } else {
        one
    };
    let index = (0..longer.trace.len()).find(|&index| step(one, index) != step(other, index))?;
    Some(longer.trace[..=index].to_vec())
}
