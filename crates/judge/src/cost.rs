//! What an answer spends, and how that grows.

use crate::series::Series;
use crate::{Bound, Call, Mistake, Rules, Workload};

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
    pub unit: Unit,
    /// Which figure was taken of that.
    pub figure: Figure,
    /// How fast that may grow, if it may at all, beyond what the figure says.
    pub allowed: Option<Rate>,
    /// Sizes, each with the figure.
    pub measurements: Vec<(usize, f64)>,
    /// A call of the method whose cost grew most, if the figure has been split by method.
    pub culprit: Option<Call>,
    /// Where the work goes, the main cause first.
    pub mistakes: Vec<Mistake>,
}

/// What work is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    /// An item going into or coming out of a container.
    Moves,
    /// A small piece of any work at all.
    Steps,
}

/// A figure, and how it should behave as the size doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The work per operation, which should stay level.
    LevelMean,
    /// The work per operation, which should no more than double.
    LinearMean,
    /// The work of the costliest operation, which should stay level.
    Costliest,
    /// Locks, which should keep falling.
    LocksPerThousandItems,
}

/// How fast a figure grows with n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rate {
    /// Each doubling adds the same.
    Logarithmic,
    /// Two doublings double it.
    SquareRoot,
    /// One does.
    Linear,
    /// Faster than that.
    Worse,
}

impl Growth {
    /// How fast the figure grows, if it has grown steadily enough to tell. That is never a rate
    /// that the bound allows, although n log n looks much like n.
    pub fn rate(&self) -> Option<Rate> {
        let allowed = match self.figure {
            Figure::LinearMean => Some(Rate::Linear),
            _ => self.allowed,
        };
        match self.apparent_rate()? {
            Rate::Linear if allowed == Some(Rate::Linear) => Some(Rate::Worse),
            rate => Some(rate).filter(|&rate| Some(rate) > allowed),
        }
    }

    /// What each doubling adds is compared, since any constant part drops out of that.
    fn apparent_rate(&self) -> Option<Rate> {
        let &[.., (_, first), (_, second), (_, third), (_, fourth)] = &self.measurements[..] else {
            return None;
        };
        let (earlier, middle, later) = (second - first, third - second, fourth - third);
        let factors = [middle / earlier, later / middle];
        let is_steady = earlier > 0.0 && (0.6..1.6).contains(&(factors[1] / factors[0]));
        match (later / earlier).sqrt() {
            _ if !is_steady => None,
            0.8..1.2 => Some(Rate::Logarithmic),
            1.2..1.7 => Some(Rate::SquareRoot),
            1.7..2.5 => Some(Rate::Linear),
            2.5.. => Some(Rate::Worse),
            _ => None,
        }
    }
}

/// The usual design's moves for each item, while filling to `size` and then draining.
pub(crate) fn par(rules: &Rules, size: usize) -> f64 {
    rules.par.unwrap_or(match rules.bound {
        // In and out, and a rotation past half of the others on average.
        Some(Bound::Linear) => size as f64 + 1.0,
        _ => 4.0,
    })
}

impl Cost {
    /// Sums up the series of moves, the first of which is the fill-then-drain workload.
    pub(crate) fn of(rules: &Rules, series: &[Series]) -> Option<Self> {
        let (size, moves) = series.first()?.total_at_full_size()?;
        let (costliest_moves, costliest) = series.iter().filter_map(Series::costliest).max()?;
        Some(Self {
            size,
            moves_per_item: moves as f64 / size as f64,
            par: par(rules, size),
            costliest: Call::new(costliest, &[]),
            costliest_moves,
        })
    }
}
