//! Running the workloads at doubling sizes, until one of them settles the matter.

use crate::cost::{self, Series};
use crate::workload::Workload;
use crate::{Answer, Breach, Failure, Growth, Halt, Options, Rules};

/// What the workloads showed.
pub(crate) enum Measured<'a> {
    /// A reply was wrong.
    Wrong(Failure),
    /// Every reply was right, as far as the kata promises to go.
    Right {
        series: Vec<Series<'a>>,
        growth: Option<Growth>,
        breach: Option<Breach>,
    },
}

/// Runs every workload at one size before any at the next.
pub(crate) fn measure<'a>(
    rules: &'a Rules,
    answer: &mut dyn Answer,
    seed: u64,
) -> Result<Measured<'a>, Halt> {
    let workloads = Workload::all_for(rules);
    let mut all: Vec<_> = workloads
        .iter()
        .map(|it| Series::new(rules, it.describe(rules)))
        .collect();
    // An answer may break after more calls than LeetCode would make.
    let is_past_promise = |len| rules.leetcode.is_some_and(|it| len > it.calls);
    let growth_so_far = |all: &[Series<'_>]| all.iter().find_map(Series::growth_so_far);

    let (mut size, _) = cost::sizes(rules);
    let mut breach = None;
    let growth = 'sizes: loop {
        if !all.iter().any(Series::is_open) {
            break Series::stray_spike(&all);
        }
        for (series, workload) in all.iter_mut().zip(&workloads) {
            if !series.is_open() {
                continue;
            }
            let trace = workload.trace(rules, size, seed);
            let options = Options {
                move_budget: series.budget(&trace),
                ..Options::default()
            };
            let run = match answer.run_one(&trace, options) {
                Err(halt) if is_past_promise(trace.len()) && !halt.is_unavailable() => {
                    break 'sizes growth_so_far(&all);
                }
                run => run?,
            };
            match Failure::of(rules, &trace, &run) {
                Some(failure) if is_past_promise(failure.trace().len()) => {
                    break 'sizes growth_so_far(&all);
                }
                Some(failure) => return Ok(Measured::Wrong(failure)),
                None => series.add(size, &trace, &run),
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
