//! Running the long traces, and a look at the heap.

use std::mem;
use std::ops::ControlFlow;

use crate::answer::Options;
use crate::record::Part;
use crate::run::unless_halted;
use crate::{Bound, Call, Cause, Failure, Halt, Judge, Observation, Stop, Trace, long};

/// The trace stops once it has taken this many steps, free ones included.
const BUDGET: u64 = 200_000_000;

/// The heap is compared after each of these many items has passed through, one at a time.
const PASSED: [usize; 2] = [64, 2048];

/// What came of the long trace.
pub(crate) enum AtScale {
    Wrong(Failure),
    /// Under a worst-case bound, it has the costliest call and its steps.
    Right(Vec<Observation>, Option<(Call, u64)>),
}

impl Judge {
    pub(crate) fn try_at_scale(&mut self) -> Result<AtScale, Halt> {
        let mut observations = Vec::new();
        if self.rules.model.is_some() && self.answer.process.abilities().sees_memory {
            observations.extend(unless_halted(self.heap_growth())?.flatten());
        }
        let long = self.oracle.recorded(Part::Long)?;
        let options = Options {
            step_budget: Some(BUDGET),
            ..Options::summed()
        };
        let mut summaries = Vec::new();
        let skimmed = (self.answer).skim(&self.rules, &long, options, &mut |_, summary| {
            summaries.push(summary);
            ControlFlow::Continue(())
        });
        let trace = |index| long.unpack().swap_remove(index).trace;
        let mut costliest = None;
        for (index, summary) in summaries.iter().enumerate() {
            if summary.has_failed {
                if let Some(failure) = self.confirm_failure(trace(index), options)? {
                    return Ok(AtScale::Wrong(failure));
                }
            } else if summary.returned < summary.calls {
                observations.push(Observation::StoppedShort(summary.returned));
            } else if self.rules.bound == Some(Bound::WorstCase) && self.rules.model.is_some() {
                let (steps, call) = summary.costliest;
                costliest = Some((trace(index)[call], steps));
            }
        }
        observations.dedup_by_key(|observation| mem::discriminant(observation));
        match skimmed {
            Err(halt) if matches!(halt.cause, Cause::Stopped(Stop::StackOverflow(_))) => {
                let calls = halt
                    .moment
                    .map_or(usize::MAX, |moment| moment.trace().len());
                let items = long::most_held(&self.rules).min(calls);
                observations.push(Observation::OverflowsAtScale(items));
            }
            skimmed => skimmed?,
        }
        Ok(AtScale::Right(observations, costliest))
    }

    /// A failure with `options` counts only if it comes back when every assertion is checked.
    fn confirm_failure(&mut self, trace: Trace, options: Options) -> Result<Option<Failure>, Halt> {
        let script = self.script(trace)?;
        let run = self.run_with(&script.trace, options)?;
        match Failure::of(&self.rules, &script, &run) {
            Some(failure) => self.failure_on(failure.trace().to_vec()),
            None => Ok(None),
        }
    }

    fn heap_growth(&mut self) -> Result<Option<Observation>, Halt> {
        let mut heap_after = |items: usize| {
            let trace = self.rules.adapt(self.rules.bursts(&vec![1; 2 * items]));
            let run = self.run_with(&trace, Options::summed())?;
            Ok::<_, Halt>(run.raised.is_none().then_some(run.footprint.heap))
        };
        let [few, items] = PASSED;
        let both = heap_after(few)?.zip(heap_after(items)?);
        let grown = both.filter(|&(before, after)| after - before >= (items - few) as i64);
        Ok(grown.map(|(_, bytes)| Observation::HeapGrows { items, bytes }))
    }
}
