//! `functional-queue` and `bankers-queue`: going back to a version that has been used already.

use std::cmp::Reverse;

use super::{Twist, right};
use crate::cost::Series;
use crate::workload::fill_then_drain;
use crate::{
    Answer, Cost, Failure, Finding, Halt, Mistake, Operation, Options, Role, Rules, Run, Trace,
    search,
};

/// Operations before the version is kept, and then again after.
const DEPTH: usize = 4;

/// Work may be suspended by one operation and run by the next, so a few are repeated together.
const WINDOW: usize = 4;

/// The costliest operation may be one whose work is remembered, so the runners-up are tried too.
const CANDIDATES: usize = 3;

const SIZES: [usize; 5] = [20, 40, 80, 160, 320];

pub(super) struct Versions {
    pub(super) reuse_is_cheap: bool,
}

impl Twist for Versions {
    /// A version is kept, is used, and is then gone back to twice and drained.
    fn traces(&self, rules: &Rules) -> Vec<Trace> {
        let back = [
            &[Operation::Restore, Operation::Len][..],
            &[Operation::Take; DEPTH + 1],
        ]
        .concat();
        let mut traces = Vec::new();
        for len in 1..=2 * DEPTH {
            for trace in search::enumerate(rules, &vec![vec![Role::Put, Role::Take]; len]) {
                let (before, after) = trace.split_at(len / 2);
                traces.push([before, &[Operation::Keep], after, &back, &back].concat());
            }
        }
        traces
    }

    fn conclude(
        &self,
        rules: &Rules,
        answer: &mut dyn Answer,
        cost: Option<Cost>,
    ) -> Result<Finding, Halt> {
        let workload = "the version before a costly operation was used once for each item";
        let mut series = Series::new(rules, workload.to_owned());
        let mut last = (0, 0.0);
        for size in SIZES {
            let (trace, run) = costliest_reuse(answer, size)?;
            if let Some(failure) = Failure::of(rules, &trace, &run) {
                return Ok(Finding::Wrong {
                    failure,
                    diagnoses: Vec::new(),
                    breach: None,
                });
            }
            series.add(size, &trace, &run);
            last = (size, total(&run) as f64 / trace.len() as f64);
            match series.growth() {
                Some(mut growth) if self.reuse_is_cheap => {
                    growth.mistakes = vec![Mistake::REPEATED_REVERSAL];
                    return Ok(Finding::Slow(growth));
                }
                Some(_) => break,
                None => {}
            }
        }
        let (size, moves) = last;
        let verdict = match series.growth() {
            Some(_) => {
                "That grows with the queue: the amortised bound holds only if each version is used once."
            }
            None => "That does not grow with the queue.",
        };
        right(
            cost,
            format!(
                "Using one version of {size} items {size} times over averaged {moves:.1} moves per operation. {verdict}"
            ),
        )
    }
}

/// Fills and drains once, to see where this answer does its work, and then makes it do that work
/// `size` times over. Returns the trace that cost it most.
fn costliest_reuse(answer: &mut dyn Answer, size: usize) -> Result<(Trace, Run), Halt> {
    let once = fill_then_drain(size, size);
    let steps = answer.run_one(&once, Options::default())?.steps;
    let mut costliest: Vec<usize> = (0..steps.len().max(1)).collect();
    costliest.sort_by_key(|&index| Reverse(steps.get(index).map(|step| step.moves)));
    let reuse = |&index: &usize| {
        let (before, window) = once[..=index].split_at((index + 1).saturating_sub(WINDOW));
        let again = [window, &[Operation::Restore]].concat().repeat(size);
        [before, &[Operation::Keep], &again].concat()
    };
    let traces: Vec<Trace> = costliest.iter().take(CANDIDATES).map(reuse).collect();
    let runs = answer.run(&traces, Options::default())?;
    let both = traces.into_iter().zip(runs);
    Ok(both
        .max_by_key(|(_, run)| total(run))
        .expect("there is a candidate"))
}

fn total(run: &Run) -> u64 {
    run.steps.iter().map(|step| step.moves).sum()
}
