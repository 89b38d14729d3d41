//! The figures from which a learner can derive an answer's cost. No verdict depends on them.

use std::collections::HashMap;

use crate::answer::Options;
use crate::shrink::map_items;
use crate::{Call, Halt, Judge, Replay, Rules, Run, Tag, Trace, Unit, Value, Workload};

/// Runs of puts and of takes, in turn. They fit across a screen.
const PROFILE: &[usize] = &[8, 4, 12, 10, 4, 10];

/// Every item here waits behind or in front of another.
const LIFE: &[usize] = &[3, 1, 1, 3];

/// Alternation exposes most slow designs.
const USUAL: Workload = Workload::Alternating;

/// With no model, the profile is of the workload at this size.
const PROFILED_SIZE: usize = 16;
const SIZES: [usize; 6] = [8, 16, 32, 64, 128, 256];

/// Where an answer's moves go.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// What the profile counts. It is steps where there are no containers.
    pub unit: Unit,
    /// Each call of a short trace: whether it fills, and its work.
    pub profile: Vec<(bool, u64)>,
    /// The workload that the totals are for.
    pub workload: Workload,
    /// The cost of one workload at doubling sizes.
    pub totals: Vec<Total>,
    /// A short trace, in which to follow an item. `None` if there is no model.
    pub life: Option<Replay>,
    /// The item that moves most in it. `None` if items cannot be seen in the containers.
    pub item: Option<Value>,
    /// The most moves that any item made, if that does not grow with the number of items.
    pub moves_per_life: Option<usize>,
}

/// The cost of a workload at one size.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    /// How many items were put, or with no model, the size.
    pub items: usize,
    /// The moves that all the calls made.
    pub moves: u64,
    /// The steps that they took.
    pub steps: u64,
}

impl Judge {
    /// Measures an answer whose replies are right, with totals for its `costly` workload if it has
    /// one. `None` if the kata sets no bound.
    pub fn analyse(&mut self, costly: Option<Workload>) -> Result<Option<Analysis>, Halt> {
        let Some(&first) = self.oracle.workloads()?.first() else {
            return Ok(None);
        };
        let (rules, fills) = (self.rules.clone(), self.oracle.roles()?.fills);
        let workload = costly.unwrap_or(rules.model.map_or(first, |_| USUAL));
        let trace = match rules.model {
            Some(_) => rules.adapt(rules.bursts(PROFILE)),
            None => self.script(workload.trace(&rules, PROFILED_SIZE, 0))?.trace,
        };
        let unit = rules
            .containers
            .as_ref()
            .map_or(Unit::Steps, |_| Unit::Moves);
        let run = self.count_all_work(&trace)?;
        let methods = trace.iter().map(|call| rules.methods.of(call));
        let own = methods
            .zip(&run.returns)
            .filter(|(method, _)| method.is_own());
        let profile = own.map(|(method, returned)| (fills.has(method), returned.work(unit)));
        let analysis = Analysis {
            unit,
            profile: profile.collect(),
            workload,
            totals: self.totals(workload)?,
            life: None,
            item: None,
            moves_per_life: None,
        };
        if rules.model.is_none() {
            return Ok(Some(analysis));
        }

        let life = self.record(&self.rules.adapt(self.rules.bursts(LIFE)), false)?;
        let mut most_at = |size| {
            let replay = self.record(&marked(&self.rules, size), false)?;
            Ok::<_, Halt>(busiest(&replay).map(|(moves, _)| moves))
        };
        let (smaller, larger) = (most_at(SIZES[1])?, most_at(SIZES[2])?);
        // How often an item moves may depend on its value, as when it is a minimum.
        let (shown, item) = busiest(&life).unzip();
        Ok(Some(Analysis {
            item,
            life: Some(life),
            moves_per_life: smaller
                .max(shown)
                .filter(|_| larger.is_some() && larger <= smaller),
            ..analysis
        }))
    }

    /// The first workload at this `size`, for a kata that has no trace of its own to show.
    pub fn sample_trace(&mut self, size: usize) -> Result<Trace, Halt> {
        let workload = match self.rules.model {
            Some(_) => Workload::FillThenDrain,
            None => Workload::Mixed(self.oracle.roles()?),
        };
        Ok(self.script(workload.trace(&self.rules, size, 0))?.trace)
    }

    /// Measures the answer on `workload`, at doubling sizes.
    pub fn totals(&mut self, workload: Workload) -> Result<Vec<Total>, Halt> {
        let total = |size| {
            let trace = self.script(workload.trace(&self.rules, size, 0))?.trace;
            let run = self.count_all_work(&trace)?;
            let is_put = |call: &&Call| self.rules.methods.tag(call) == Some(Tag::Put);
            Ok(Total {
                items: (self.rules.model).map_or(size, |_| trace.iter().filter(is_put).count()),
                moves: run.moves(),
                steps: run.steps(),
            })
        };
        SIZES.into_iter().map(total).collect()
    }

    fn count_all_work(&mut self, trace: &[Call]) -> Result<Run, Halt> {
        let options = Options {
            step_budget: Some(u64::MAX),
            ..Options::default()
        };
        self.run_with(trace, options)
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
