//! Running the workloads at doubling sizes, until one of them settles the matter.

use crate::answer::Options;
use crate::cost::{self, Series};
use crate::{Breach, Failure, Growth, Halt, Judge, Workload};

/// What the workloads showed.
pub(crate) enum Measured {
    /// A reply was wrong.
    Wrong(Failure),
    /// Every reply was right, as far as the kata judges them.
    Right {
        series: Vec<Series>,
        growth: Option<Growth>,
        breach: Option<Breach>,
    },
}

impl Judge {
    /// Runs every workload at one size before any at the next.
    pub(crate) fn measure(&mut self, seed: u64) -> Result<Measured, Halt> {
        let rules = &self.rules.clone();
        let workloads = Workload::all_for(rules).into_iter();
        let mut all: Vec<_> = workloads
            .map(|workload| Series::new(rules, workload))
            .collect();
        let growth_so_far = |all: &[Series]| all.iter().find_map(Series::growth_so_far);

        let (mut size, _) = cost::sizes(rules);
        let mut breach = None;
        let growth = 'sizes: loop {
            if !all.iter().any(Series::is_open) {
                break Series::stray_spike(&all);
            }
            for series in all.iter_mut().filter(|series| series.is_open()) {
                let script = self.script(series.workload.trace(rules, size, seed))?;
                let options = Options {
                    move_budget: series.budget(&script.trace),
                    ..Options::default()
                };
                // An answer may break after more calls than the kata judges.
                let run = match self.run_with(&script.trace, options) {
                    Err(halt) if !rules.judges(script.trace.len()) && !halt.is_unavailable() => {
                        break 'sizes growth_so_far(&all);
                    }
                    run => run?,
                };
                match Failure::of(rules, &script, &run) {
                    Some(failure) if rules.judges(failure.trace().len()) => {
                        return Ok(Measured::Wrong(failure));
                    }
                    Some(_) => break 'sizes growth_so_far(&all),
                    None => series.add(rules, size, &script.trace, &run),
                }
                Breach::note(&mut breach, rules, &run);
                if let Some(growth) = series.growth() {
                    break 'sizes Some(growth);
                }
            }
            size *= 2;
        };
        Ok(Measured::Right {
            series: all,
            growth,
            breach,
        })
    }
}
