//! What the judge makes of an answer, with all the evidence.

use crate::{Breach, Cost, Diagnosis, Failure, Faulty, Growth, Mistake, Replay, Run, Script};

/// All that came of trying an answer.
#[derive(Clone, Debug)]
pub struct Examination {
    /// What the judge makes of it.
    pub finding: Finding,
    /// Each of the extra traces that were asked for, with its run. Empty if they could not be run.
    pub extras: Vec<(Script, Run)>,
}

/// What the judge makes of an answer.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It is right.
    Right {
        /// What it spends, if that is counted.
        cost: Option<Cost>,
        /// What else was found out.
        observations: Vec<Observation>,
    },
    /// It reached a method that has not been written yet.
    Unfinished {
        /// Where.
        failure: Failure,
        /// What works without it.
        finished: Finished,
    },
    /// It gave a wrong reply, or panicked.
    Wrong(Box<Evidence>),
    /// It got a trace right at one time, and wrong at another.
    Inconsistent,
    /// Its replies are right, but it keeps its items in the wrong place.
    Misplaced {
        /// Where.
        breach: Breach,
        /// Whether its cost stays within the bound.
        is_within_bound: bool,
    },
    /// Its replies are right, but it is too slow.
    Slow(Growth),
    /// Its replies are right, but something else is not.
    Flawed(Flaw),
    /// Its replies are right, but its moves could not all be counted, perhaps for this reason.
    Unmeasured(Option<Breach>),
}

/// All that is known about a wrong reply or a panic.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// The shortest failure found.
    pub failure: Failure,
    /// The mistakes that fit the failure, the main cause first.
    pub diagnoses: Vec<Diagnosis>,
    /// What is also wrong with where the answer keeps its items.
    pub breach: Option<Breach>,
    /// That trace again, recorded. `None` if it did not fail in the same way again, as may be so
    /// with a clock or a static.
    pub replay: Option<Replay>,
    /// What the answer printed then.
    pub printed: String,
}

/// The methods of an unfinished answer that work.
#[derive(Clone, Debug, Default)]
pub struct Finished {
    /// Their names. None count unless all of them are right, and keep the items where they should.
    pub methods: Vec<String>,
    /// Whether they are too slow.
    pub are_slow: bool,
}

/// One trace, as a learner may be shown it.
#[derive(Clone, Debug)]
pub struct Showing {
    /// Every move.
    pub replay: Replay,
    /// The first thing that goes wrong.
    pub failure: Option<Failure>,
    /// What the answer printed.
    pub printed: String,
}

/// What is wrong with an answer, apart from its replies, its containers and the growth of its cost.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Flaw {
    /// Passing `items` through took `moves`, which is more than `par`.
    OverPar { items: u64, moves: u64, par: u64 },
    /// Dropping an instance with `items` in it panicked, with this `message`.
    DropPanicked { items: usize, message: String },
    /// Dropping one went `depth` calls deep.
    DeepDrop { items: usize, depth: u32 },
    /// Dropping one with this many items took far more call stack than a shorter one.
    RecursiveDrop(usize),
    /// Dropping one left `nodes` in memory.
    Leak { items: usize, nodes: u32 },
    /// Of its `moves`, this many were `unlocked`.
    Unlocked { unlocked: u64, moves: u64 },
    /// The trace that it wrote with this `number` cannot be read, because of this `problem`.
    InvalidTrace { number: usize, problem: String },
    /// The traces that it wrote have more `operations` than the `budget`.
    TooManyOperations { operations: usize, budget: usize },
    /// They expose none of these faulty queues.
    Unexposed(Vec<Faulty>),
}

impl Flaw {
    /// The mistake that this is.
    pub fn mistake(&self) -> Mistake {
        match self {
            Self::OverPar { .. } => Mistake::EXTRA_MOVES,
            Self::DropPanicked { .. } | Self::DeepDrop { .. } | Self::RecursiveDrop(_) => {
                Mistake::RECURSIVE_DROP
            }
            Self::Leak { .. } => Mistake::LEAKS_NODES,
            Self::Unlocked { .. } => Mistake::UNLOCKED_ACCESS,
            Self::InvalidTrace { .. } | Self::TooManyOperations { .. } => Mistake::INVALID_TRACE,
            Self::Unexposed(_) => Mistake::UNTESTED_FAULT,
        }
    }
}

/// Something that was found out about a right answer.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Observation {
    /// It overflowed the call stack, but only when it held this many items.
    OverflowsAtScale(usize),
    /// The longest trace spent its budget of steps, after this many calls.
    StoppedShort(usize),
    /// It held `bytes` of heap once `items` had passed through, which grows with their number.
    HeapGrows { items: usize, bytes: i64 },
    /// For each size of batch, the locks taken per 1,000 items.
    LocksByBatch(Vec<(usize, f64)>),
    /// An instance with this many items was dropped without recursion.
    FlatDrop(usize),
    /// This many schedules were explored.
    Schedules(usize),
    /// Using one version of `items` that many times took this many `moves` per operation, a
    /// figure that `grows` with the items or does not.
    Reuse {
        items: usize,
        moves: f64,
        grows: bool,
    },
    /// The traces that it wrote expose every faulty queue, in this many operations.
    AllExposed(usize),
}

impl Finding {
    pub(crate) fn right(cost: Option<Cost>, observation: Observation) -> Self {
        Self::Right {
            cost,
            observations: vec![observation],
        }
    }
}
