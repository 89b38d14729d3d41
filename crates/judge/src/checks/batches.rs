//! A consumer must lose nothing to a producer that runs beside it, and the locks that it takes for
//! each item must fall as batches grow.

use super::Check;
use super::threads::{self, Threads};
use crate::{
    Call, Cost, Failure, Figure, Finding, Growth, Halt, Judge, Mistake, Observation, Rules, Run,
    Script, Tag, Workload,
};

/// Each is four times the last, and must at least halve the figure.
const SIZES: [usize; 5] = [4, 16, 64, 256, 1024];
const BATCHES: usize = 3;

/// What is done alone, and then what the consumer and the producer do.
const SCENARIOS: &[&str] = &[
    "thread 1, TAKE, thread 2, PUT 1",
    "PUT 1, thread 1, TAKE, thread 2, PUT 2",
    "PUT 1 2, thread 1, TAKE, thread 2, PUT 3",
    "thread 1, TAKE x2, thread 2, PUT 1 2",
    "PUT 1, thread 1, TAKE x2, thread 2, PUT 2 3",
    "PUT 1 2, TAKE, thread 1, TAKE x2, thread 2, PUT 3 4",
    "PUT 1 2, TAKE, PUT 3, thread 1, TAKE x3, thread 2, PUT 4 5",
    "PUT 1..9, thread 1, TAKE x2, thread 2, PUT 10 11",
];

pub(super) struct Batches;

impl Check for Batches {
    fn add_to(&self, rules: &mut Rules) {
        Threads.add_to(rules);
    }

    fn objection(&self, rules: &Rules, earlier: &[Call], call: Call) -> Option<&'static str> {
        let is_thread = |call: &&Call| call.method == Call::THREAD;
        let is_in_a_later_thread = earlier.iter().filter(is_thread).count() > 1
            && earlier.iter().all(|call| call.method != Call::TURN);
        (rules.methods.tag(&call) == Some(Tag::Take) && is_in_a_later_thread)
            .then_some("the consumer is the first thread, and the others can only send")
    }

    fn failure(&self, rules: &Rules, script: &Script, run: &Run) -> Option<Failure> {
        Threads.failure(rules, script, run)
    }

    fn diagnose(&self, failure: &Failure) -> Option<Mistake> {
        Threads.diagnose(failure)
    }

    fn conclude(&self, judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        if let Err(failure) = threads::explore(judge, SCENARIOS)? {
            return judge.explain(failure);
        }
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
                allowed: None,
                unit: crate::Unit::Moves,
                culprit: None,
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
