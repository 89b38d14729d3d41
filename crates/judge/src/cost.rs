//! Whether an answer's moves stay within the kata's bound as it grows.
//!
//! Each workload is run at doubling sizes. No fixed number of moves is too many: what fails is a
//! cost per operation that keeps rising.

use crate::{Bound, Call, Mistake, Rules, Run, Tag, Workload};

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
    /// The costliest single call in any workload.
    pub costliest: Call,
    /// Its moves.
    pub costliest_moves: u64,
}

/// The evidence that an answer is too slow.
#[derive(Clone, Debug)]
pub struct Growth {
    /// What the answer was doing.
    pub workload: Workload,
    /// What was counted.
    pub figure: Figure,
    /// Sizes, each with the figure.
    pub measurements: Vec<(usize, f64)>,
    /// Where the moves go, the main cause first.
    pub mistakes: Vec<Mistake>,
}

/// What is counted, and how it should behave as the size doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Moves per operation, which should stay level.
    LevelMean,
    /// Moves per operation, which should no more than double.
    LinearMean,
    /// The moves of the costliest operation, which should stay level.
    Costliest,
    /// Locks, which should keep falling.
    LocksPerThousandItems,
}

/// The sizes to measure at. A stack from a queue is quadratic even when right, so it stops sooner.
/// Both go past a power of two, where counters overflow and buffers fill.
pub(crate) fn sizes(rules: &Rules) -> (usize, usize) {
    match (rules.bound, rules.judged_calls) {
        (Some(Bound::Linear), _) => (17, 272),
        // Growth must show even in an answer that works only as far as the kata judges.
        (_, Some(_)) => (5, 1280),
        (_, None) => (20, 1280),
    }
}

/// One workload's measurements at doubling sizes.
pub(crate) struct Series {
    pub(crate) workload: Workload,
    figure: Figure,
    full_size: usize,
    /// As in [`Rules::slow`].
    slow: Option<Mistake>,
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
    /// The most moves that one call made, and its method.
    costliest: Option<(u64, u8)>,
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

impl Series {
    pub(crate) fn new(rules: &Rules, workload: Workload) -> Self {
        Self {
            workload,
            figure: match rules.bound {
                Some(Bound::Linear) => Figure::LinearMean,
                Some(Bound::WorstCase) => Figure::Costliest,
                _ => Figure::LevelMean,
            },
            full_size: sizes(rules).1,
            slow: rules.slow,
            measurements: Vec::new(),
        }
    }

    /// The moves that the next size's `trace` may make. To spend them, the cost per operation must
    /// jump eightfold in one doubling, which settles the matter.
    pub(crate) fn budget(&self, trace: &[Call]) -> Option<u64> {
        let per_operation = self.measurements.last()?.all.mean().max(PLAINLY_SLOW);
        Some((8.0 * per_operation) as u64 * trace.len() as u64)
    }

    /// Adds a run whose replies were right.
    pub(crate) fn add(&mut self, rules: &Rules, size: usize, trace: &[Call], run: &Run) {
        let mut new = Measurement {
            size,
            over_budget: run.returns.len() < trace.len(),
            ..Measurement::default()
        };
        for (call, returned) in trace.iter().zip(&run.returns) {
            new.all.add(returned.moves);
            match rules.methods.tag(call) {
                Some(Tag::Put) => new.puts.add(returned.moves),
                _ => new.others.add(returned.moves),
            }
            if new.others.operations == 0 {
                new.opening_puts.add(returned.moves);
            }
            new.costliest = new.costliest.max(Some((returned.moves, call.method)));
        }
        self.measurements.push(new);
    }

    /// Whether a larger size has more to tell.
    pub(crate) fn is_open(&self) -> bool {
        let last = self.measurements.last();
        last.is_none_or(|last| last.size < self.full_size)
            || self.rises(|measured| measured.all) > 0
    }

    /// The growth, once it is established.
    pub(crate) fn growth(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let sustained = self.rises(|measured| measured.all) >= RISES && {
            let first = &self.measurements[self.measurements.len() - 1 - RISES];
            let (then, now) = (self.level(first, first.all), self.level(last, last.all));
            last.size >= self.full_size || now >= PLAINLY_SLOW.max(4.0 * then)
        };
        (sustained || last.over_budget).then(|| self.as_growth(last))
    }

    /// The growth, if it is plain already and no larger size can be measured.
    pub(crate) fn growth_so_far(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let is_plain = self.rises(|measured| measured.all) >= RISES - 1
            && self.level(last, last.all) >= PLAINLY_SLOW;
        is_plain.then(|| self.as_growth(last))
    }

    /// Under a worst-case bound, a spike need not come at every size. It is growth if one at a large
    /// size is several times the highest that any workload had at the small ones.
    pub(crate) fn stray_spike(all: &[Self]) -> Option<Growth> {
        let first = all
            .first()
            .filter(|series| series.figure == Figure::Costliest)?;
        let measurements = || {
            all.iter().flat_map(|series| {
                series
                    .measurements
                    .iter()
                    .map(move |measured| (series, measured))
            })
        };
        let small = measurements().filter(|(_, measured)| measured.size <= first.full_size / 8);
        let usual = small.map(|(_, measured)| measured.all.most).max()?;
        let (series, highest) = measurements().max_by_key(|(_, measured)| measured.all.most)?;
        (highest.all.most as f64 > PLAINLY_SLOW.max(3.0 * usual as f64))
            .then(|| series.as_growth(highest))
    }

    fn as_growth(&self, last: &Measurement) -> Growth {
        Growth {
            workload: self.workload,
            figure: self.figure,
            measurements: (self
                .measurements
                .iter()
                .map(|measured| (measured.size, self.figure(measured.all))))
            .collect(),
            mistakes: self.mistakes(last),
        }
    }

    /// The items that were put, the moves that were made, and par, at a size that went over par.
    pub(crate) fn over_par(&self, rules: &Rules) -> Option<(u64, u64, u64)> {
        let totals = |measured: &Measurement| {
            let items = measured.puts.operations;
            (
                items,
                measured.all.moves,
                (par(rules, 0) * items as f64) as u64,
            )
        };
        self.measurements
            .iter()
            .map(totals)
            .find(|&(_, moves, par)| moves > par)
    }

    fn mistakes(&self, last: &Measurement) -> Vec<Mistake> {
        match self.slow {
            Some(mistake) => return vec![mistake],
            None if self.figure == Figure::LinearMean => return vec![Mistake::ROTATION_COUNT],
            None => {}
        }
        // An answer that pours on switching has costly puts too, but only after a read.
        let opening_puts_rise = self.rises(|measured| measured.opening_puts) > 0;
        let others_rise = self.rises(|measured| measured.others) > 0;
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
        let level = |measured| self.level(measured, part(measured));
        let pairs = self.measurements.windows(2).rev();
        (pairs.take_while(|pair| level(&pair[1]) > RISE * level(&pair[0]))).count()
    }

    /// The figure, less the growth that the bound allows.
    fn level(&self, measurement: &Measurement, tally: Tally) -> f64 {
        match self.figure {
            Figure::LinearMean => self.figure(tally) / measurement.size as f64,
            _ => self.figure(tally),
        }
    }

    /// What the bound is about.
    fn figure(&self, tally: Tally) -> f64 {
        match self.figure {
            Figure::Costliest => tally.most as f64,
            _ => tally.mean(),
        }
    }
}

/// The usual design's moves for each item, while filling to `size` and then draining.
fn par(rules: &Rules, size: usize) -> f64 {
    rules.par.unwrap_or(match rules.bound {
        // In and out, and a rotation past half of the others on average.
        Some(Bound::Linear) => size as f64 + 1.0,
        _ => 4.0,
    })
}

impl Cost {
    /// Sums up the series, the first of which is the fill-then-drain workload.
    pub(crate) fn of(rules: &Rules, series: &[Series]) -> Option<Self> {
        let largest = series.first()?.measurements.last()?;
        let measurements = series.iter().flat_map(|series| &series.measurements);
        let costliest = measurements.filter_map(|measured| measured.costliest).max();
        let (costliest_moves, costliest) = costliest?;
        Some(Self {
            size: largest.size,
            moves_per_item: largest.all.moves as f64 / largest.size as f64,
            par: par(rules, largest.size),
            costliest: Call::new(costliest, &[]),
            costliest_moves,
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{Reply, Return, testing};

    /// The size at which growth is established, for an answer whose every call costs this much.
    fn established_at(bound: Bound, moves: fn(u64) -> u64) -> Option<usize> {
        let rules = Rules {
            bound: Some(bound),
            ..testing::queue_rules()
        };
        let mut series = Series::new(&rules, Workload::FillThenDrain);
        let (mut size, _) = sizes(&rules);
        while series.is_open() {
            let trace = rules.fill_then_drain(size, size);
            let returned = Return {
                reply: Reply::Nothing,
                moves: moves(size as u64),
            };
            let run = Run {
                returns: vec![returned; trace.len()],
                ..Run::default()
            };
            series.add(&rules, size, &trace, &run);
            if series.growth().is_some() {
                return Some(size);
            }
            size *= 2;
        }
        None
    }

    #[rstest]
    #[case::a_large_constant(Bound::Amortised, |_| 500, None)]
    #[case::levelling_off(Bound::Amortised, |size: u64| size.min(80), None)]
    #[case::one_jump(Bound::Amortised, |size| if size < 300 { 2 } else { 6 }, None)]
    #[case::plainly_linear(Bound::Amortised, |size| size, Some(160))]
    #[case::faintly_linear(Bound::Amortised, |size| 2 + size / 200, Some(1280))]
    #[case::a_square_root(Bound::Amortised, u64::isqrt, Some(1280))]
    #[case::linear_where_that_is_allowed(Bound::Linear, |size| 2 * size, None)]
    #[case::quadratic(Bound::Linear, |size| size * size, Some(136))]
    fn only_a_cost_that_keeps_rising_is_growth(
        #[case] bound: Bound,
        #[case] moves: fn(u64) -> u64,
        #[case] size: Option<usize>,
    ) {
        assert_eq!(established_at(bound, moves), size);
    }
}
