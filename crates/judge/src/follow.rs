//! Running workloads at doubling sizes, until one of them settles the matter.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::answer::Options;
use crate::measure::{Figures, Measured};
use crate::series::{STEPS_PER_MOVE, Series};
use crate::{Breach, Failure, Growth, Halt, Judge, Unit, Workload};

/// What some workloads have shown so far. Each has a series in each unit.
struct Progress {
    moves: Vec<Series>,
    steps: Vec<Series>,
    breach: Option<Breach>,
    /// Of the steps that the answer's language has time for.
    steps_left: f64,
}

/// Why no larger size is run.
enum Settled {
    Wrong(Failure),
    Right(Option<Growth>),
}

impl Judge {
    /// Runs every one of `workloads` at one size before any at the next.
    pub(crate) fn follow(&mut self, workloads: &[Workload], seed: u64) -> Result<Measured, Halt> {
        let in_unit = |unit| {
            let series = |&workload| Series::new(&self.rules, workload, unit);
            workloads.iter().map(series).collect()
        };
        let mut progress = Progress {
            moves: in_unit(Unit::Moves),
            steps: in_unit(Unit::Steps),
            breach: None,
            steps_left: self.answer.process.abilities().workload_steps as f64,
        };
        loop {
            if let Break(settled) = progress.begin_a_round() {
                return Ok(progress.into_measured(settled));
            }
            for (index, &workload) in workloads.iter().enumerate() {
                if progress.is_open(index)
                    && let Break(settled) =
                        self.run_next_size(&mut progress, index, workload, seed)?
                {
                    return Ok(progress.into_measured(settled));
                }
            }
        }
    }

    fn run_next_size(
        &mut self,
        progress: &mut Progress,
        index: usize,
        workload: Workload,
        seed: u64,
    ) -> Result<ControlFlow<Settled>, Halt> {
        let size = progress.moves[index].next_size();
        let script = self.script(workload.trace(&self.rules, size, seed))?;
        let options = Options {
            move_budget: progress.moves[index].budget(&script.trace),
            step_budget: Some(u64::MAX),
            ..Options::default()
        };
        // An answer may break after more calls than the kata judges.
        let run = match self.run_with(&script.trace, options) {
            Err(halt) if !self.rules.judges(script.trace.len()) && !halt.is_unavailable() => {
                return Ok(Break(progress.cut_short()));
            }
            run => run?,
        };
        match Failure::of(&self.rules, &script, &run) {
            Some(failure) if self.rules.judges(failure.trace().len()) => {
                return Ok(Break(Settled::Wrong(failure)));
            }
            Some(_) => return Ok(Break(progress.cut_short())),
            None => Breach::note(&mut progress.breach, &self.rules, &run),
        }
        progress.steps_left -= run.steps() as f64 + run.moves() as f64 * STEPS_PER_MOVE;

        let (moves, steps) = (&mut progress.moves[index], &mut progress.steps[index]);
        moves.add(&script.trace, &run);
        steps.add(&script.trace, &run);
        if moves.needs_its_allowance() || steps.needs_its_allowance() {
            let allowed = self.allowance(workload)?;
            moves.allow(allowed);
            steps.allow(allowed);
        }
        Ok(match progress.growth(index) {
            None => Continue(()),
            growth => Break(Settled::Right(growth)),
        })
    }
}

impl Progress {
    fn is_open(&self, index: usize) -> bool {
        self.moves[index].is_open() || self.steps[index].is_open()
    }

    /// Once every workload is done, only a stray spike is a reason to go on, and only once.
    fn begin_a_round(&mut self) -> ControlFlow<Settled> {
        if (0..self.moves.len()).any(|index| self.is_open(index)) {
            return Continue(());
        }
        let spike = Series::stray_spike(&self.moves).or_else(|| Series::stray_spike(&self.steps));
        if spike.is_some() && Series::go_further(self.moves.iter_mut().chain(&mut self.steps)) {
            return Continue(());
        }
        Break(Settled::Right(spike))
    }

    /// The growth of one workload, if it is established. Moves are what we teach with, so they tell
    /// the story if they can.
    fn growth(&self, index: usize) -> Option<Growth> {
        let (moves, steps) = (&self.moves[index], &self.steps[index]);
        if let Some(growth) = moves.growth() {
            Some(growth)
        } else if let Some(growth) = steps.growth() {
            moves.growth_so_far().or(Some(growth))
        } else if self.steps_left < 0.0 {
            moves.growth_so_far().or_else(|| steps.growth_so_far())
        } else {
            None
        }
    }

    fn cut_short(&self) -> Settled {
        let mut all = self.moves.iter().chain(&self.steps);
        Settled::Right(all.find_map(Series::growth_so_far))
    }

    fn into_measured(self, settled: Settled) -> Measured {
        let growth = match settled {
            Settled::Wrong(failure) => return Measured::Wrong(failure),
            Settled::Right(growth) => growth,
        };
        let at_full_size = self.steps.first().and_then(Series::total_at_full_size);
        let (size, _) = at_full_size.unwrap_or_default();
        let costliest = self.steps.iter().filter_map(Series::costliest).max();
        let (most, _) = costliest.unwrap_or_default();
        Measured::Right(Figures {
            most_steps: (size, most),
            moves: self.moves,
            growth,
            breach: self.breach,
            observations: Vec::new(),
        })
    }
}
