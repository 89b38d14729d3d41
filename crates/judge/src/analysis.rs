//! The figures from which a learner can derive an answer's cost. No verdict depends on them.

use std::collections::HashMap;

use crate::answer::Options;
use crate::shrink::map_items;
use crate::{Call, Halt, Judge, Replay, Rules, Run, Tag, Trace, Value, Workload};

/// Runs of puts and of takes, in turn. They fit across a screen.
const PROFILE: &[usize] = &[8, 4, 12, 10, 4, 10];

/// Every item here waits behind or in front of another.
const LIFE: &[usize] = &[3, 1, 1, 3];

/// Alternation exposes most slow designs.
const USUAL: Workload = Workload::Alternating;

const SIZES: [usize; 6] = [8, 16, 32, 64, 128, 256];

/// Where an answer's moves go.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Each call of a trace in bursts, with its moves.
    pub profile: Vec<(Call, u64)>,
    /// The cost of one workload at doubling sizes.
    pub totals: Vec<Total>,
    /// A short trace, in which to follow an item.
    pub life: Replay,
    /// The item that moves most in it. `None` if items cannot be seen in the containers.
    pub item: Option<Value>,
    /// The most moves that any item made, if that does not grow with the number of items.
    pub moves_per_life: Option<usize>,
}

/// The cost of a workload at one size.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    /// How many items were put.
    pub items: usize,
    /// The moves that all the calls made.
    pub moves: u64,
    /// The steps that they took.
    pub steps: u64,
}

impl Judge {
    /// Measures an answer whose replies are right, with totals for its `costly` workload if it has
    /// one. `None` if the kata has no moves to count.
    pub fn analyse(&mut self, costly: Option<Workload>) -> Result<Option<Analysis>, Halt> {
        if Workload::all_for(&self.rules).is_empty() {
            return Ok(None);
        }
        let trace = self.rules.adapt(self.rules.bursts(PROFILE));
        let run = self.run(&trace)?;
        let moves = run.returns.iter().map(|returned| returned.moves);
        let mut profile: Vec<_> = trace.into_iter().zip(moves).collect();
        profile.retain(|(call, _)| self.rules.methods.of(call).is_own());

        let life = self.record(&self.rules.adapt(self.rules.bursts(LIFE)), false)?;
        let mut most_at = |size| {
            let replay = self.record(&marked(&self.rules, size), false)?;
            Ok::<_, Halt>(busiest(&replay).map(|(moves, _)| moves))
        };
        let (smaller, larger) = (most_at(SIZES[1])?, most_at(SIZES[2])?);
        Ok(Some(Analysis {
            profile,
            totals: self.totals(costly)?,
            item: busiest(&life).map(|(_, item)| item),
            life,
            moves_per_life: larger.filter(|_| larger == smaller),
        }))
    }

    /// Measures the answer on the workload that [`Analysis::totals`] is for.
    pub fn totals(&mut self, costly: Option<Workload>) -> Result<Vec<Total>, Halt> {
        let workload = costly.unwrap_or(USUAL);
        let traces = SIZES.map(|size| workload.trace(&self.rules, size, 0));
        let options = Options {
            step_budget: Some(u64::MAX),
            ..Options::default()
        };
        let runs = traces.iter().map(|trace| self.run_with(trace, options));
        let runs: Vec<Run> = runs.collect::<Result<_, _>>()?;
        let is_put = |call: &&Call| self.rules.methods.tag(call) == Some(Tag::Put);
        let total = |(trace, run): (&Trace, &Run)| Total {
            items: trace.iter().filter(is_put).count(),
            moves: run.moves(),
            steps: run.returns.iter().map(|returned| returned.steps).sum(),
        };
        Ok(traces.iter().zip(&runs).map(total).collect())
    }
}

/// The workload with a few items that can be told apart, spread among items that are all 1.
fn marked(rules: &Rules, size: usize) -> Trace {
    let (mut puts, spacing) = (0, size as Value / 4);
    map_items(rules, &USUAL.trace(rules, size, 0), |_| {
        puts += 1;
        if puts % spacing == 2 {
            2 + puts / spacing
        } else {
            1
        }
    })
}

/// The most moves that an item other than 1 made, and an item that made them: for choice the
/// second, which waits in every place that an item can.
fn busiest(replay: &Replay) -> Option<(usize, Value)> {
    let mut moves = HashMap::<Value, usize>::new();
    for item in replay
        .changes()
        .iter()
        .filter_map(|change| replay.item_moved(change.effect))
    {
        *moves.entry(item).or_default() += 1;
    }
    moves.remove(&1);
    let all = moves.into_iter().map(|(item, moves)| (moves, item));
    all.max_by_key(|&(moves, item)| (moves, item == 2, item))
}
