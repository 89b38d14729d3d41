//! The figures from which a learner can derive an answer's cost. No verdict depends on them.

use std::collections::HashMap;

use crate::workload::{Workload, bursts};
use crate::{Answer, Halt, Operation, Options, Replay, Role, Rules, Step, Trace, Value, model};

/// Runs of puts and of takes, in turn. They fit across a screen.
const PROFILE: &[usize] = &[8, 4, 12, 10, 4, 10];

/// Every item here waits behind or in front of another.
const LIFE: &[usize] = &[3, 1, 1, 3];

const SIZES: [usize; 6] = [8, 16, 32, 64, 128, 256];

/// Where an answer's moves go.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Each operation of a trace in bursts, with its moves.
    pub profile: Vec<(Operation, u64)>,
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
    /// The moves that all the operations made.
    pub moves: u64,
}

impl Analysis {
    /// Measures `answer`, which should not panic.
    pub fn of(rules: &Rules, answer: &mut dyn Answer) -> Result<Self, Halt> {
        let trace = rules.adapt(model::fitted(rules, &bursts(PROFILE)));
        let run = answer.run_one(&trace, Options::default())?;
        let moves = run.steps.iter().map(|step| step.moves);
        let profile = trace.into_iter().zip(moves);
        let profile = profile
            .filter(|&(it, _)| Role::of(it).is_method())
            .collect();

        let life = Replay::record(rules, answer, &rules.adapt(bursts(LIFE)), false)?;
        let mut most_at = |size| {
            let replay = Replay::record(rules, answer, &marked(rules, size), false)?;
            Ok(busiest(&replay).map(|(moves, _)| moves))
        };
        let (smaller, larger) = (most_at(SIZES[1])?, most_at(SIZES[2])?);
        Ok(Self {
            profile,
            totals: Total::at_doubling_sizes(rules, answer)?,
            item: busiest(&life).map(|(_, item)| item),
            life,
            moves_per_life: larger.filter(|_| larger == smaller),
        })
    }
}

impl Total {
    /// Measures `answer` on the workload that [`Analysis::totals`] is for.
    pub fn at_doubling_sizes(rules: &Rules, answer: &mut dyn Answer) -> Result<Vec<Self>, Halt> {
        let traces = SIZES.map(|size| workload(rules, size));
        let runs = answer.run(&traces, Options::default())?;
        let total = |trace: &Trace, steps: &[Step]| Self {
            items: trace
                .iter()
                .filter(|&&it| Role::of(it) == Role::Put)
                .count(),
            moves: steps.iter().map(|step| step.moves).sum(),
        };
        let pairs = traces.iter().zip(&runs);
        Ok(pairs.map(|(trace, run)| total(trace, &run.steps)).collect())
    }
}

/// Alternation is the one pattern that exposes every slow design.
fn workload(rules: &Rules, size: usize) -> Trace {
    Workload::Alternating.trace(rules, size, 0)
}

/// The workload with a few items that can be told apart, spread among items that are all 1.
fn marked(rules: &Rules, size: usize) -> Trace {
    let (mut puts, spacing) = (0, size / 4);
    model::map_values(&workload(rules, size), |_| {
        puts += 1;
        if puts % spacing == 2 {
            (2 + puts / spacing) as Value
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
        .calls
        .iter()
        .filter_map(|call| replay.item_moved(call.effect))
    {
        *moves.entry(item).or_default() += 1;
    }
    moves.remove(&1);
    let all = moves.into_iter().map(|(item, moves)| (moves, item));
    all.max_by_key(|&(moves, item)| (moves, item == 2, item))
}
