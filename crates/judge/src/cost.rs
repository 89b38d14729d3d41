//! Whether an answer's moves stay within the kata's bound as it grows.
//!
//! Each workload is run at doubling sizes. No fixed number of moves is too many: what fails is a
//! cost per operation that keeps rising.

use crate::{Bound, Mistake, Operation, Role, Rules, Run};

/// A doubling that multiplies the cost per operation by more than this is a rise.
const RISE: f64 = 1.1;

/// This many rises in a row are growth.
const RISES: usize = 3;

/// Growth is established before full size if the cost is at least this, and has quadrupled over
/// those rises. A slow answer would take too long at full size.
const PLAINLY_SLOW: f64 = 8.0;

/// What a passing answer spends.
#[derive(Clone, Debug)]
pub struct Cost {
    /// The size at which it was measured.
    pub size: usize,
    /// Moves for each item, while filling to that size and then draining.
    pub moves_per_item: f64,
    /// The same figure for the usual design.
    pub par: f64,
    /// The costliest single operation in any workload.
    pub costliest: Role,
    /// Its moves.
    pub costliest_moves: u64,
}

/// The evidence that an answer is too slow.
#[derive(Clone, Debug)]
pub struct Growth {
    /// Completes the phrase "Measured while ...".
    pub workload: String,
    /// What was counted, such as "moves per operation".
    pub figure: &'static str,
    /// How that should have behaved, in a sentence.
    pub allowed: &'static str,
    /// Sizes, each with the figure.
    pub measurements: Vec<(usize, f64)>,
    /// Where the moves go, the main cause first.
    pub mistakes: Vec<Mistake>,
}

/// The sizes to measure at. A stack from a queue is quadratic even when right, so it stops sooner.
/// Both go past a power of two, where counters overflow and buffers fill.
pub(crate) fn sizes(rules: &Rules) -> (usize, usize) {
    match (rules.bound, rules.leetcode) {
        (Bound::Linear, _) => (17, 272),
        // Growth must show even in an answer that works only as far as LeetCode goes.
        (_, Some(_)) => (5, 1280),
        (_, None) => (20, 1280),
    }
}

/// One workload's measurements at doubling sizes.
pub(crate) struct Series<'a> {
    rules: &'a Rules,
    /// As in [`Growth::workload`].
    workload: String,
    measurements: Vec<Measurement>,
}

#[derive(Default)]
struct Measurement {
    size: usize,
    over_budget: bool,
    all: Tally,
    puts: Tally,
    /// The puts that come before any other operation.
    opening_puts: Tally,
    /// Every operation but the puts.
    others: Tally,
    costliest: Option<(u64, Role)>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    operations: u64,
    moves: u64,
    most: u64,
}

impl Tally {
    fn add(&mut self, moves: u64) {
        self.operations += 1;
        self.moves += moves;
        self.most = self.most.max(moves);
    }

    fn mean(self) -> f64 {
        self.moves as f64 / self.operations.max(1) as f64
    }
}

impl<'a> Series<'a> {
    pub(crate) fn new(rules: &'a Rules, workload: String) -> Self {
        Self {
            rules,
            workload,
            measurements: Vec::new(),
        }
    }

    /// The moves that the next size's `trace` may make. To spend them, the cost per operation must
    /// jump eightfold in one doubling, which settles the matter.
    pub(crate) fn budget(&self, trace: &[Operation]) -> Option<u64> {
        let per_operation = self.measurements.last()?.all.mean().max(PLAINLY_SLOW);
        Some((8.0 * per_operation) as u64 * trace.len() as u64)
    }

    /// Adds a run whose replies were right.
    pub(crate) fn add(&mut self, size: usize, trace: &[Operation], run: &Run) {
        let mut it = Measurement {
            size,
            over_budget: run.steps.len() < trace.len(),
            ..Measurement::default()
        };
        for (&operation, step) in trace.iter().zip(&run.steps) {
            let role = Role::of(operation);
            it.all.add(step.moves);
            match role {
                Role::Put => it.puts.add(step.moves),
                _ => it.others.add(step.moves),
            }
            if it.others.operations == 0 {
                it.opening_puts.add(step.moves);
            }
            it.costliest = it.costliest.max(Some((step.moves, role)));
        }
        self.measurements.push(it);
    }

    /// Whether a larger size has more to tell.
    pub(crate) fn is_open(&self) -> bool {
        let full_size = sizes(self.rules).1;
        let last = self.measurements.last();
        last.is_none_or(|last| last.size < full_size) || self.rises(|it| it.all) > 0
    }

    /// The growth, once it is established.
    pub(crate) fn growth(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let sustained = self.rises(|it| it.all) >= RISES && {
            let first = &self.measurements[self.measurements.len() - 1 - RISES];
            let (then, now) = (self.level(first, first.all), self.level(last, last.all));
            last.size >= sizes(self.rules).1 || now >= PLAINLY_SLOW.max(4.0 * then)
        };
        (sustained || last.over_budget).then(|| self.as_growth(last))
    }

    /// The growth, if it is plain already and no larger size can be measured.
    pub(crate) fn growth_so_far(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let is_plain =
            self.rises(|it| it.all) >= RISES - 1 && self.level(last, last.all) >= PLAINLY_SLOW;
        is_plain.then(|| self.as_growth(last))
    }

    /// Under a worst-case bound, a spike need not come at every size. It is growth if one at a large
    /// size is several times the highest that any workload had at the small ones.
    pub(crate) fn stray_spike(all: &[Self]) -> Option<Growth> {
        let rules = all
            .first()
            .map(|it| it.rules)
            .filter(|it| it.bound == Bound::WorstCase)?;
        let measurements = || {
            all.iter()
                .flat_map(|series| series.measurements.iter().map(move |it| (series, it)))
        };
        let small = measurements().filter(|(_, it)| it.size <= sizes(rules).1 / 8);
        let usual = small.map(|(_, it)| it.all.most).max()?;
        let (series, highest) = measurements().max_by_key(|(_, it)| it.all.most)?;
        (highest.all.most as f64 > PLAINLY_SLOW.max(3.0 * usual as f64))
            .then(|| series.as_growth(highest))
    }

    fn as_growth(&self, last: &Measurement) -> Growth {
        let (figure, allowed) = match self.rules.bound {
            Bound::Linear => (
                "moves per operation",
                "They should no more than double when the size does.",
            ),
            Bound::WorstCase => (
                "moves in the costliest operation",
                "No single operation may grow with the queue.",
            ),
            Bound::Amortised | Bound::Par => (
                "moves per operation",
                "They should stay level as the queue grows.",
            ),
        };
        Growth {
            workload: self.workload.clone(),
            figure,
            allowed,
            measurements: (self
                .measurements
                .iter()
                .map(|it| (it.size, self.figure(it.all))))
            .collect(),
            mistakes: self.mistakes(last),
        }
    }

    /// The items that were put and the moves that were made, at a size that went over par.
    pub(crate) fn over_par(&self) -> Option<(u64, u64)> {
        let mut totals = self
            .measurements
            .iter()
            .map(|it| (it.puts.operations, it.all.moves));
        totals.find(|&(items, moves)| moves as f64 > par(self.rules, 0) * items as f64)
    }

    fn mistakes(&self, last: &Measurement) -> Vec<Mistake> {
        match self.rules.slow {
            Some(mistake) => return vec![mistake],
            None if self.rules.bound == Bound::Linear => return vec![Mistake::ROTATION_COUNT],
            None => {}
        }
        // An answer that pours on switching has costly puts too, but only after a read.
        let opening_puts_rise = self.rises(|it| it.opening_puts) > 0;
        let others_rise = self.rises(|it| it.others) > 0;
        let mut both = vec![Mistake::POUR_BACK, Mistake::COSTLY_ENQUEUE];
        if last.puts.moves > last.others.moves {
            both.reverse();
        }
        match (opening_puts_rise, others_rise) {
            (true, true) => both,
            (false, true) => vec![Mistake::POUR_BACK],
            (_, false) => vec![Mistake::COSTLY_ENQUEUE],
        }
    }

    /// How many of the latest doublings, in a row, raised the cost of `part`.
    fn rises(&self, part: fn(&Measurement) -> Tally) -> usize {
        let level = |it| self.level(it, part(it));
        let pairs = self.measurements.windows(2).rev();
        (pairs.take_while(|pair| level(&pair[1]) > RISE * level(&pair[0]))).count()
    }

    /// The figure, less the growth that the bound allows.
    fn level(&self, measurement: &Measurement, tally: Tally) -> f64 {
        match self.rules.bound {
            Bound::Linear => self.figure(tally) / measurement.size as f64,
            _ => self.figure(tally),
        }
    }

    /// What the bound is about.
    fn figure(&self, tally: Tally) -> f64 {
        match self.rules.bound {
            Bound::WorstCase => tally.most as f64,
            _ => tally.mean(),
        }
    }
}

/// The usual design's moves for each item, while filling to `size` and then draining.
fn par(rules: &Rules, size: usize) -> f64 {
    rules.par.unwrap_or(match rules.bound {
        // In and out, and a rotation past half of the others on average.
        Bound::Linear => size as f64 + 1.0,
        _ => 4.0,
    })
}

impl Cost {
    /// Sums up the series, the first of which is the fill-then-drain workload.
    pub(crate) fn of(rules: &Rules, series: &[Series<'_>]) -> Option<Self> {
        let largest = series[0].measurements.last()?;
        let measurements = series.iter().flat_map(|series| &series.measurements);
        let costliest = measurements.filter_map(|it| it.costliest).max();
        let (costliest_moves, costliest) = costliest?;
        Some(Self {
            size: largest.size,
            moves_per_item: largest.all.moves as f64 / largest.size as f64,
            par: par(rules, largest.size),
            costliest,
            costliest_moves,
        })
    }
}
