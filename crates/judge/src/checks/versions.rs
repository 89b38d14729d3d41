//! Going back to a version of a persistent structure that has been used already.

use std::cmp::Reverse;

use super::Check;
use crate::series::Series;
use crate::{
    Cost, Failure, Finding, Halt, Judge, Mistake, Observation, Returns, Rules, Run, Tag, Trace,
    Unit, Workload,
};

/// Calls before the version is kept, and then again after.
const DEPTH: usize = 4;

/// Work may be suspended by one call and run by the next, so a few are repeated together.
const WINDOW: usize = 4;

/// The costliest call may be one whose work is remembered, so the runners-up are tried too.
const CANDIDATES: usize = 3;

const LARGEST_SIZE: usize = 320;

pub(super) struct Versions {
    pub(super) reuse_is_cheap: bool,
}

impl Check for Versions {
    fn add_to(&self, rules: &mut Rules) {
        for (name, tag) in [("keep", Tag::Keep), ("restore", Tag::Restore)] {
            rules
                .methods
                .add(name, Vec::new(), Returns::Nothing, Some(tag));
        }
    }

    /// A version is kept, is used, and is then gone back to twice and drained.
    fn traces(&self, judge: &mut Judge) -> Result<Vec<Trace>, Halt> {
        let call = |tag| judge.rules.methods.call(tag, 0);
        let keep = [call(Tag::Keep)];
        let mut back = vec![call(Tag::Restore)];
        back.extend(judge.rules.methods.has(Tag::Len).then(|| call(Tag::Len)));
        back.extend([call(Tag::Take); DEPTH + 1]);

        let (steps, mut traces) = (judge.oracle.steps(|method| !method.is_read()), Vec::new());
        for len in 1..=2 * DEPTH {
            for script in judge.oracle.deepest(&steps, len)? {
                let (before, after) = script.trace.split_at(len / 2);
                traces.push([before, &keep, after, &back, &back].concat());
            }
        }
        Ok(traces)
    }

    fn conclude(&self, judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        let mut series = Series::new(&judge.rules, Workload::Reuse, Unit::Moves);
        let (mut items, mut moves) = (0, 0.0);
        while series.next_size() <= LARGEST_SIZE {
            let size = series.next_size();
            let (trace, run) = costliest_reuse(judge, size)?;
            let script = judge.script(trace)?;
            if let Some(failure) = Failure::in_order(&script, &run) {
                return judge.explain(failure);
            }
            series.add(&script.trace, &run);
            (items, moves) = (size, run.moves() as f64 / script.trace.len() as f64);
            match series.steep_growth() {
                Some(mut growth) if self.reuse_is_cheap => {
                    growth.mistakes = vec![Mistake::REPEATED_REVERSAL];
                    return Ok(Finding::Slow(growth));
                }
                Some(_) => break,
                None => {}
            }
        }
        let grows = series.steep_growth().is_some();
        Ok(Finding::right(
            cost,
            Observation::Reuse {
                items,
                moves,
                grows,
            },
        ))
    }
}

/// Fills and drains once, to see where this answer does its work, and then makes it do that work
/// `size` times over. Returns the trace that cost it most.
fn costliest_reuse(judge: &mut Judge, size: usize) -> Result<(Trace, Run), Halt> {
    let [keep, restore] = [Tag::Keep, Tag::Restore].map(|tag| [judge.rules.methods.call(tag, 0)]);
    let once = judge.rules.fill_then_drain(size, size);
    let returns = judge.run(&once)?.returns;
    let mut costliest: Vec<usize> = (0..returns.len().max(1)).collect();
    costliest.sort_by_key(|&index| Reverse(returns.get(index).map(|returned| returned.moves)));
    let reuse = |&index: &usize| {
        let (before, window) = once[..=index].split_at((index + 1).saturating_sub(WINDOW));
        [before, &keep, &[window, &restore].concat().repeat(size)].concat()
    };
    let traces: Vec<Trace> = costliest.iter().take(CANDIDATES).map(reuse).collect();
    let runs = judge.run_all(&traces)?;
    let costliest = traces
        .into_iter()
        .zip(runs)
        .max_by_key(|(_, run)| run.moves());
    Ok(costliest.expect("there is a candidate"))
}
