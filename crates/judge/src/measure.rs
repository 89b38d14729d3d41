//! Running workloads at doubling sizes, until one of them settles the matter.

use crate::answer::Options;
use crate::scale::AtScale;
use crate::series::{STEPS_PER_MOVE, Series};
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
    most_steps: (usize, u64),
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
        let is_sound = |measured: &Measured| {
            matches!(measured, Measured::Right(figures)
                if figures.growth.is_none() && figures.breach.is_none())
        };
        let follow = |judge: &mut Self| judge.follow(&workloads, seed);
        Ok(match self.beside(Self::try_at_scale, follow, is_sound)? {
            (_, Some(AtScale::Wrong(failure))) => Measured::Wrong(failure),
            (Measured::Right(figures), Some(AtScale::Right(observations, costliest))) => {
                Measured::Right(Figures {
                    growth: costliest.and_then(|costliest| figures.spike(costliest)),
                    observations,
                    ..figures
                })
            }
            (measured, _) => measured,
        })
    }

    /// Runs every one of `workloads` at one size before any at the next.
    pub(crate) fn follow(&mut self, workloads: &[Workload], seed: u64) -> Result<Measured, Halt> {
        let rules = &self.rules.clone();
        let in_unit = |unit| -> Vec<_> {
            let series = workloads
                .iter()
                .map(|&workload| Series::new(rules, workload, unit));
            series.collect()
        };
        let (mut moves, mut steps) = (in_unit(Unit::Moves), in_unit(Unit::Steps));
        let is_open = |moves: &Series, steps: &Series| moves.is_open() || steps.is_open();
        let mut breach = None;
        let mut steps_left = self.answer.process.abilities().workload_steps as f64;
        let growth = 'sizes: loop {
            if !moves
                .iter()
                .zip(&steps)
                .any(|(moves, steps)| is_open(moves, steps))
            {
                let spike = Series::stray_spike(&moves).or_else(|| Series::stray_spike(&steps));
                if spike.is_none() || !Series::go_further(moves.iter_mut().chain(&mut steps)) {
                    break spike;
                }
            }
            for index in 0..workloads.len() {
                if !is_open(&moves[index], &steps[index]) {
                    continue;
                }
                let size = moves[index].next_size();
                let script = self.script(workloads[index].trace(rules, size, seed))?;
                let options = Options {
                    move_budget: moves[index].budget(&script.trace),
                    step_budget: Some(u64::MAX),
                    ..Options::default()
                };
                // An answer may break after more calls than the kata judges.
                let growth_so_far = || moves.iter().chain(&steps).find_map(Series::growth_so_far);
                let run = match self.run_with(&script.trace, options) {
                    Err(halt) if !rules.judges(script.trace.len()) && !halt.is_unavailable() => {
                        break 'sizes growth_so_far();
                    }
                    run => run?,
                };
                match Failure::of(rules, &script, &run) {
                    Some(failure) if rules.judges(failure.trace().len()) => {
                        return Ok(Measured::Wrong(failure));
                    }
                    Some(_) => break 'sizes growth_so_far(),
                    None => Breach::note(&mut breach, rules, &run),
                }
                let (moves, steps) = (&mut moves[index], &mut steps[index]);
                moves.add(&script.trace, &run);
                steps.add(&script.trace, &run);
                if moves.needs_its_allowance() || steps.needs_its_allowance() {
                    let allowed = self.allowance(workloads[index])?;
                    moves.allow(allowed);
                    steps.allow(allowed);
                }
                // Moves are what we teach with, so they tell the story if they can.
                let in_steps = || {
                    steps
                        .growth()
                        .map(|growth| moves.growth_so_far().unwrap_or(growth))
                };
                steps_left -= run.steps() as f64 + run.moves() as f64 * STEPS_PER_MOVE;
                let for_want_of_time = || {
                    let so_far = moves.growth_so_far().or_else(|| steps.growth_so_far());
                    so_far.filter(|_| steps_left < 0.0)
                };
                if let Some(growth) = moves.growth().or_else(in_steps).or_else(for_want_of_time) {
                    break 'sizes Some(growth);
                }
            }
        };
        let size = steps
            .first()
            .and_then(Series::total_at_full_size)
            .unwrap_or_default()
            .0;
        let most = steps
            .iter()
            .filter_map(Series::costliest)
            .max()
            .unwrap_or_default()
            .0;
        Ok(Measured::Right(Figures {
            most_steps: (size, most),
            moves,
            growth,
            breach,
            observations: Vec::new(),
        }))
    }
}
