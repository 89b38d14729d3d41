//! `batching-consumer`: the locks that it takes for each item must fall as batches grow.

use super::{Twist, right};
use crate::workload::bursts;
use crate::{Answer, Cost, Finding, Growth, Halt, Mistake, Options, Rules};

/// Each is four times the last, and must at least halve the figure.
const SIZES: [usize; 5] = [4, 16, 64, 256, 1024];
const BATCHES: usize = 3;

pub(super) struct Batches;

impl Twist for Batches {
    fn conclude(
        &self,
        _: &Rules,
        answer: &mut dyn Answer,
        cost: Option<Cost>,
    ) -> Result<Finding, Halt> {
        let traces = SIZES.map(|size| bursts(&[size; 2 * BATCHES]));
        let mut measurements = Vec::new();
        for (size, run) in SIZES
            .into_iter()
            .zip(answer.run(&traces, Options::default())?)
        {
            // The producer takes the lock once for each item.
            let items = (size * BATCHES) as f64;
            measurements.push((
                size,
                1000.0 * (f64::from(run.outcome.custody.locks) - items) / items,
            ));
        }
        if measurements
            .windows(2)
            .any(|pair| pair[1].1 > pair[0].1 / 2.0)
        {
            return Ok(Finding::Slow(Growth {
                workload: "whole batches were sent and then received".to_owned(),
                figure: "locks per 1,000 items received",
                allowed: "They should keep falling as the batches grow.",
                measurements,
                mistakes: vec![Mistake::LOCK_PER_ITEM],
            }));
        }
        let figures = measurements
            .iter()
            .map(|(size, locks)| format!("{locks:.0} at {size}"));
        let figures: Vec<_> = figures.collect();
        right(
            cost,
            format!(
                "Locks per 1,000 items, by size of batch: {}.",
                figures.join(", ")
            ),
        )
    }
}
