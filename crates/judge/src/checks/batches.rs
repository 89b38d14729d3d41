//! The locks that a consumer takes for each item must fall as batches grow.

use super::Check;
use crate::{Cost, Figure, Finding, Growth, Halt, Judge, Mistake, Observation, Run, Workload};

/// Each is four times the last, and must at least halve the figure.
const SIZES: [usize; 5] = [4, 16, 64, 256, 1024];
const BATCHES: usize = 3;

pub(super) struct Batches;

impl Check for Batches {
    fn conclude(&self, judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        let runs = judge.run_all(&SIZES.map(|size| judge.rules.bursts(&[size; 2 * BATCHES])))?;
        let measure = |(size, run): (usize, Run)| {
            // The producer takes the lock once for each item.
            let items = (size * BATCHES) as f64;
            (size, 1000.0 * (f64::from(run.peaks.locks) - items) / items)
        };
        let measurements: Vec<_> = SIZES.into_iter().zip(runs).map(measure).collect();
        if measurements
            .windows(2)
            .any(|pair| pair[1].1 > pair[0].1 / 2.0)
        {
            return Ok(Finding::Slow(Growth {
                workload: Workload::Batches,
                figure: Figure::LocksPerThousandItems,
                measurements,
                mistakes: vec![Mistake::LOCK_PER_ITEM],
            }));
        }
        Ok(Finding::right(
            cost,
            Observation::LocksByBatch(measurements),
        ))
    }
}
