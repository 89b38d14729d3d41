//! What the usual workloads, the trace at scale and the costliest patterns show together.

use crate::scale::AtScale;
use crate::series::Series;
use crate::{
    Breach, Call, Failure, Figure, Growth, Halt, Judge, Mistake, Observation, Rules, Unit,
    Workload, long,
};

/// A spike is this many times the steps of any call at a smaller size.
const SPIKE: u64 = 16;

/// What the workloads showed.
pub(crate) enum Measured {
    /// A reply was wrong.
    Wrong(Failure),
    /// Every reply was right, as far as the kata judges them.
    Right(Figures),
}

#[derive(Default)]
pub(crate) struct Figures {
    /// The moves of each workload.
    pub(crate) moves: Vec<Series>,
    /// The full size, and the most steps that any call took.
    pub(crate) most_steps: (usize, u64),
    pub(crate) growth: Option<Growth>,
    pub(crate) breach: Option<Breach>,
    pub(crate) observations: Vec<Observation>,
}

impl Figures {
    /// The growth, if this call at scale took far more steps than any at the usual sizes.
    fn spike(&self, (call, steps): (Call, u64)) -> Option<Growth> {
        let (size, most_steps) = self.most_steps;
        (steps > SPIKE * most_steps).then(|| Growth {
            workload: Workload::FillThenDrain,
            unit: Unit::Steps,
            figure: Figure::Costliest,
            allowed: None,
            measurements: vec![(size, most_steps as f64), (long::ITEMS, steps as f64)],
            culprit: Some(call),
            mistakes: vec![Mistake::TOO_SLOW],
        })
    }
}

impl Measured {
    /// Adds what the `patterns` showed. A pattern is easier to picture than a mixed workload, but
    /// the mixed one has seen more of the answer, so it names the mistake.
    pub(crate) fn with(self, rules: &Rules, patterns: Option<Self>) -> Self {
        let (mut figures, patterns) = match (self, patterns) {
            (Self::Right(figures), Some(Self::Right(patterns))) => (figures, patterns),
            (Self::Right(_), Some(wrong)) => return wrong,
            (measured, _) => return measured,
        };
        figures.growth = match (figures.growth, patterns.growth) {
            // The pattern is the evidence that is shown, and it has no pouring in it.
            (Some(mixed), Some(pattern))
                if mixed.unit == pattern.unit
                    && mixed.mistakes == [Mistake::POUR_BACK]
                    && pattern.mistakes == [Mistake::TOO_SLOW] =>
            {
                Some(pattern)
            }
            (Some(mixed), Some(pattern)) if mixed.unit == pattern.unit => Some(Growth {
                mistakes: mixed.mistakes,
                ..pattern
            }),
            (mixed, pattern) => mixed
                .into_iter()
                .chain(pattern)
                .min_by_key(|growth| growth.unit),
        };
        figures.breach = Breach::graver(rules, figures.breach, patterns.breach);
        Self::Right(figures)
    }
}

impl Judge {
    /// Follows the usual workloads, and tries an answer that keeps its bound at scale.
    pub(crate) fn measure(&mut self, seed: u64) -> Result<Measured, Halt> {
        let workloads = self.oracle.workloads()?;
        if workloads.is_empty() && self.rules.model.is_some() {
            return Ok(Measured::Right(Figures::default()));
        }
        let figures = match self.follow(&workloads, seed)? {
            Measured::Right(figures) if figures.growth.is_none() && figures.breach.is_none() => {
                figures
            }
            measured => return Ok(measured),
        };
        self.renew_time();
        Ok(match self.try_at_scale()? {
            AtScale::Wrong(failure) => Measured::Wrong(failure),
            AtScale::Right(observations, costliest) => Measured::Right(Figures {
                growth: costliest.and_then(|costliest| figures.spike(costliest)),
                observations,
                ..figures
            }),
        })
    }
}
