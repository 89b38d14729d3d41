//! Whether one workload's cost stays within the kata's bound, as its size doubles.
//!
//! No fixed amount of work is too much: what fails is a cost per operation that keeps rising, past
//! where a large constant would have levelled off. `docs/grading.md` states how large.

mod blame;
mod measurement;

use self::measurement::{Measurement, Tally};
use crate::{Bound, Call, Figure, Growth, Rate, Rules, Run, Tag, Unit, Workload, cost};

/// A doubling that multiplies the cost per operation by more than this is a rise.
const RISE: f64 = 1.1;

/// This many rises in a row are growth.
const RISES: usize = 3;

/// No usual design makes this many moves per operation.
const PLAINLY_SLOW: f64 = 8.0;

/// Under a worst-case bound, growth is not followed past this many moves per operation on average.
const LARGEST_MEAN_BESIDE_SPIKES: f64 = 128.0;

/// A cost that creeps has grown by at least this share over those doublings.
const CREEP: f64 = 0.03;

/// Slight growth, and a spike, are confirmed at up to this many times the full size.
const FURTHER: usize = 8;

/// A limit on moves is this many times as many steps.
pub(crate) const STEPS_PER_MOVE: f64 = 256.0;

/// One workload's measurements at doubling sizes.
pub(crate) struct Series {
    rules: Rules,
    workload: Workload,
    unit: Unit,
    figure: Figure,
    /// How fast the figure may grow, if it may at all, and whether that is final.
    allowed: Option<Rate>,
    is_allowance_settled: bool,
    /// It may have a fraction, which doubles too, so that the sizes lead to the full one.
    first_size: f64,
    /// The constructor takes no size beyond this.
    largest_size: usize,
    full_size: usize,
    /// Whether the full size has been raised, to confirm a spike.
    has_gone_further: bool,
    measurements: Vec<Measurement>,
}

impl Series {
    pub(crate) fn new(rules: &Rules, workload: Workload, unit: Unit) -> Self {
        let largest_size = largest_size(rules);
        // Each full size is past a power of two, where counters overflow and buffers fill.
        let (first_size, full_size) = match (rules.model, rules.bound, rules.judged_calls) {
            (None, ..) => {
                // The sizes double up to the largest, if that is near.
                let near = largest_size.min(FURTHER * 1280);
                let halved = |most| (0..).map(|times| near >> times).find(|&size| size <= most);
                let (first, full) = (halved(15).unwrap_or(near), halved(1500).unwrap_or(near));
                // What was halved may have been odd.
                (first as f64, first << (full / first).ilog2())
            }
            // A stack from a queue is quadratic even when right, so it starts and stops sooner.
            (_, Some(Bound::Linear), _) => (4.25, 272),
            // Growth must show even in an answer that works only as far as the kata judges.
            (.., Some(_)) => (5.0, 1280),
            (.., None) => (20.0, 1280),
        };
        let (figure, allowed) = match rules.bound {
            Some(Bound::Linear) if rules.model.is_some() => (Figure::LinearMean, None),
            Some(Bound::Linear) => (Figure::LevelMean, Some(Rate::Linear)),
            Some(Bound::Logarithmic) => (Figure::LevelMean, Some(Rate::Logarithmic)),
            Some(Bound::WorstCase) => (Figure::Costliest, None),
            _ => (Figure::LevelMean, None),
        };
        Self {
            rules: rules.clone(),
            workload,
            unit,
            figure,
            allowed,
            is_allowance_settled: rules.bound != Some(Bound::Solution),
            first_size,
            largest_size,
            full_size,
            has_gone_further: false,
            measurements: Vec::new(),
        }
    }

    /// Whether it has begun to grow, so that it is time to find out how the solution does.
    pub(crate) fn needs_its_allowance(&self) -> bool {
        let has_begun = self.rises(|measured| measured.all) >= RISES - 1 && self.next_size() > 64;
        let is_over_budget = self
            .measurements
            .last()
            .is_some_and(|last| last.over_budget);
        !self.is_allowance_settled && (has_begun || is_over_budget || self.creeps())
    }

    pub(crate) fn allow(&mut self, rate: Option<Rate>) {
        (self.allowed, self.is_allowance_settled) = (rate, true);
    }

    pub(crate) fn next_size(&self) -> usize {
        (self.first_size * 2_f64.powi(self.measurements.len() as i32)) as usize
    }

    /// The moves that the next size's `trace` may make. To spend them, the cost per operation must
    /// jump eightfold in one doubling, and past any constant, which settles the matter.
    pub(crate) fn budget(&self, trace: &[Call]) -> Option<u64> {
        let per_operation = 8.0 * self.measurements.last()?.all.mean();
        Some(per_operation.max(self.largest_constant()) as u64 * trace.len() as u64)
    }

    /// Adds a run at the next size, whose replies were right.
    pub(crate) fn add(&mut self, trace: &[Call], run: &Run) {
        let new = Measurement::of(&self.rules, self.unit, self.next_size(), trace, run);
        self.measurements.push(new);
    }

    /// Whether a larger size has more to tell.
    pub(crate) fn is_open(&self) -> bool {
        let doublings_spared = match self.workload {
            // Where a right answer is quadratic, the last doubling is three quarters of the time.
            _ if self.allowed >= Some(Rate::Linear) => 2,
            Workload::FillThenDrain => 0,
            _ if self.figure == Figure::LinearMean => 1,
            // With no model, many patterns are suspects, and most are soon cleared.
            Workload::Pattern(_) if self.rules.model.is_none() && !self.is_still_growing() => 2,
            _ => 0,
        };
        self.next_size() <= self.largest_size
            && (self.next_size() <= self.full_size >> doublings_spared
                || self.rises(|measured| measured.all) > 0
                || self.creeps())
    }

    /// Whether the last doubling added far less than the one before, as after a step up. Only an
    /// edge makes one, and a kata with a model has none.
    fn is_levelling_off(&self) -> bool {
        let [.., first, middle, last] = &self.measurements[..] else {
            return false;
        };
        let [first, middle, last] =
            [first, middle, last].map(|measured| self.level(measured, measured.all));
        self.rules.model.is_none() && last - middle < 0.7 * (middle - first)
    }

    fn is_still_growing(&self) -> bool {
        let level = |measured: &Measurement| self.level(measured, measured.all);
        matches!(&self.measurements[..], [.., earlier, _, last] if level(last) > 1.01 * level(earlier))
    }

    /// The growth, once it is established.
    pub(crate) fn growth(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let is_far =
            last.size >= FURTHER * self.usual_full_size() || self.next_size() > self.largest_size;
        // A spike is cheap to follow. A rising mean soon takes too long.
        let is_large = is_far || (self.figure != Figure::Costliest && last.size >= self.full_size);
        let sustained =
            (is_large && self.rises(|measured| measured.all) >= RISES && !self.is_levelling_off())
                || self.has_quadrupled_to(self.largest_constant())
                || (self.figure == Figure::Costliest
                    && last.all.mean() >= self.in_its_unit(LARGEST_MEAN_BESIDE_SPIKES)
                    && self.has_quadrupled_to(0.0));
        (sustained || last.over_budget || (is_far && self.creeps())).then(|| self.as_growth(last))
    }

    /// The growth, if it is steep. This is for a workload that cannot be made large.
    pub(crate) fn steep_growth(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        self.has_quadrupled_to(self.in_its_unit(PLAINLY_SLOW))
            .then(|| self.as_growth(last))
    }

    /// The growth, if it is plain already and no larger size can be measured.
    pub(crate) fn growth_so_far(&self) -> Option<Growth> {
        let last = self.measurements.last()?;
        let rises = self.rises(|measured| measured.all);
        let is_costly = self.level(last, last.all) >= self.in_its_unit(PLAINLY_SLOW);
        let is_large = self.rules.model.is_none() && last.size >= self.full_size / 4;
        let is_plain = (rises >= RISES - 1 && is_costly) || (rises >= RISES && is_large);
        is_plain.then(|| self.as_growth(last))
    }

    /// Under a worst-case bound, a spike need not come at every size. It is growth if one at a large
    /// size is several times the highest that any workload had at the small ones.
    pub(crate) fn stray_spike(all: &[Self]) -> Option<Growth> {
        let first = all
            .first()
            .filter(|series| series.figure == Figure::Costliest)?;
        let measurements = all.iter().flat_map(|series| {
            (series.measurements.iter()).map(move |measured| (series, measured))
        });
        let small =
            (measurements.clone()).filter(|(_, measured)| measured.size <= first.full_size / 8);
        let usual = small.map(|(_, measured)| measured.all.most).max()?;
        let (series, highest) = measurements.max_by_key(|(_, measured)| measured.all.most)?;
        (highest.all.most > 8.max(3 * usual)).then(|| series.as_growth(highest))
    }

    /// Opens `all` again for larger sizes, unless that has been done.
    pub(crate) fn go_further<'a>(all: impl Iterator<Item = &'a mut Self>) -> bool {
        let mut goes = false;
        for series in all.filter(|series| !series.has_gone_further) {
            (series.full_size, series.has_gone_further) = (FURTHER * series.full_size, true);
            goes = true;
        }
        goes
    }

    /// The largest size that is usually measured and has been, with its work.
    pub(crate) fn total_at_full_size(&self) -> Option<(usize, u64)> {
        let mut measurements = self.measurements.iter();
        let largest = measurements.rfind(|measured| measured.size <= self.usual_full_size())?;
        Some((largest.size, largest.all.total))
    }

    /// The most work that one call did up to that size, and its method.
    pub(crate) fn costliest(&self) -> Option<(u64, u8)> {
        let usual = self
            .measurements
            .iter()
            .filter(|measured| measured.size <= self.usual_full_size());
        let tallies = usual.flat_map(|measured| &measured.by_method);
        tallies.map(|(&method, tally)| (tally.most, method)).max()
    }

    /// The items that were put, the moves that were made, and par, at a size that went over par.
    pub(crate) fn over_par(&self) -> Option<(u64, u64, u64)> {
        let totals = |measured: &Measurement| {
            let items = measured.puts.operations;
            (
                items,
                measured.all.total,
                (cost::par(&self.rules, 0) * items as f64) as u64,
            )
        };
        self.measurements
            .iter()
            .map(totals)
            .find(|&(_, moves, par)| moves > par)
    }

    fn usual_full_size(&self) -> usize {
        self.full_size / if self.has_gone_further { FURTHER } else { 1 }
    }

    /// A figure that has risen to this is no constant.
    fn largest_constant(&self) -> f64 {
        self.in_its_unit(match self.figure {
            Figure::Costliest => 4096.0,
            Figure::LinearMean => PLAINLY_SLOW,
            _ => 256.0,
        })
    }

    fn in_its_unit(&self, moves: f64) -> f64 {
        match self.unit {
            Unit::Moves => moves,
            Unit::Steps => moves * STEPS_PER_MOVE,
        }
    }

    fn has_quadrupled_to(&self, floor: f64) -> bool {
        let level = |measured: &Measurement| self.level(measured, measured.all);
        let [.., first, _, _, last] = &self.measurements[..] else {
            return false;
        };
        self.rises(|measured| measured.all) >= RISES && level(last) >= floor.max(4.0 * level(first))
    }

    /// How many of the latest doublings, in a row, raised the cost of `part`.
    fn rises(&self, part: fn(&Measurement) -> Tally) -> usize {
        let level = |measured| self.level(measured, part(measured));
        let pairs = self.measurements.windows(2).rev();
        (pairs.take_while(|pair| level(&pair[1]) > RISE * level(&pair[0]))).count()
    }

    /// Whether the steps grow too slightly to rise, as a logarithm does beside a constant, and show
    /// no sign of levelling off. Then each doubling would add half of what the last one did.
    fn creeps(&self) -> bool {
        let levels: Vec<_> = self
            .measurements
            .iter()
            .map(|measured| self.level(measured, measured.all))
            .collect();
        let &[.., first, _, _, middle, later, last_but_one, last] = &levels[..] else {
            return false;
        };
        let (then, lately) = (middle - first, last - middle);
        self.unit == Unit::Steps
            && self.figure != Figure::LinearMean
            && self.allowed.is_none()
            && !self.workload.is_random()
            && [middle, later, last_but_one, last].is_sorted_by(|before, after| before < after)
            && lately >= (CREEP * last).max(then / 2.0)
            && last - last_but_one >= lately / 5.0
    }

    /// The figure, less the growth that the bound allows.
    fn level(&self, measurement: &Measurement, tally: Tally) -> f64 {
        match self.figure {
            Figure::LinearMean => self.figure(tally) / measurement.size as f64,
            _ => {
                let pace = |size| self.allowed.map_or(1.0, |rate| rate.pace(size));
                self.figure(tally) * pace(self.first_size as usize) / pace(measurement.size)
            }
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

/// The largest size that the constructor can be given. One that is far smaller than the usual
/// sizes is only a constant, so the workloads go on past it.
pub(crate) fn largest_size(rules: &Rules) -> usize {
    let new = rules
        .methods
        .tagged(Tag::New)
        .filter(|_| rules.model.is_none());
    let arguments = new.map_or(&[][..], |new| &new.arguments);
    let ends = arguments.iter().map(|argument| *argument.range.end());
    let ends = ends.filter(|&end| end >= 200).map(|end| end as usize);
    // Several arguments may be multiplied together.
    let usual = if arguments.len() > 1 {
        1280
    } else {
        usize::MAX
    };
    ends.fold(usual, usize::min)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{Reply, Return, testing};

    /// The growth of an answer whose every call does this much work, or under a worst-case bound, one.
    fn growth_of(bound: Bound, unit: Unit, work: fn(u64) -> u64) -> Option<Growth> {
        let rules = Rules {
            bound: Some(bound),
            ..testing::queue_rules()
        };
        let mut series = Series::new(&rules, Workload::FillThenDrain, unit);
        while series.is_open() && series.growth().is_none() {
            let size = series.next_size();
            let (trace, work) = (rules.fill_then_drain(size, size), work(size as u64));
            let returned = Return {
                reply: Reply::Nothing,
                moves: work,
                steps: work,
            };
            let mut returns = vec![returned; trace.len()];
            if bound == Bound::WorstCase {
                returns[1..].fill(Return {
                    moves: 1,
                    ..returned
                });
            }
            let run = Run {
                returns,
                ..Run::default()
            };
            series.add(&trace, &run);
        }
        series.growth()
    }

    #[rstest]
    #[case::a_large_constant(Bound::Amortised, |_| 500, None)]
    #[case::levelling_off(Bound::Amortised, |size: u64| size.min(250), None)]
    #[case::one_jump(Bound::Amortised, |size| if size < 300 { 2 } else { 6 }, None)]
    #[case::plainly_linear(Bound::Amortised, |size| size, Some(320))]
    #[case::faintly_linear(Bound::Amortised, |size| 2 + size / 200, Some(1280))]
    #[case::a_square_root(Bound::Amortised, u64::isqrt, Some(1280))]
    #[case::linear_where_that_is_allowed(Bound::Linear, |size| 2 * size, None)]
    #[case::quadratic(Bound::Linear, |size| size * size, Some(34))]
    #[case::a_spike_that_levels_off(Bound::WorstCase, |size: u64| size.min(4000), None)]
    #[case::a_spike_that_does_not(Bound::WorstCase, |size| size, Some(5120))]
    fn only_a_cost_that_keeps_rising_is_growth(
        #[case] bound: Bound,
        #[case] moves: fn(u64) -> u64,
        #[case] size: Option<usize>,
    ) {
        let growth = growth_of(bound, Unit::Moves, moves);
        assert_eq!(
            growth.map(|growth| growth.measurements.last().unwrap().0),
            size
        );
    }

    #[rstest]
    #[case::converging(|size| 400 - 4000 / size, None)]
    #[case::a_logarithm(|size: u64| 300 + 8 * u64::from(size.ilog2()), Some(Rate::Logarithmic))]
    #[case::a_square_root(|size: u64| 300 + 4 * size.isqrt(), Some(Rate::SquareRoot))]
    #[case::faintly_linear(|size| 300 + size / 32, Some(Rate::Linear))]
    #[case::quadratic(|size| 300 + size * size, Some(Rate::Worse))]
    fn growth_is_seen_and_named_beside_a_constant(
        #[case] steps: fn(u64) -> u64,
        #[case] rate: Option<Rate>,
    ) {
        let growth = growth_of(Bound::Amortised, Unit::Steps, steps);
        assert_eq!(growth.map(|growth| growth.rate()), rate.map(Some));
    }
}
