//! Long traces, for what fixed capacities and narrow counters hide, and a look at the heap.

use std::ops::ControlFlow;

use crate::answer::Options;
use crate::record::Part;
use crate::run::unless_halted;
use crate::skim::Summary;
use crate::workload::{fitted, repetitions};
use crate::{
    Bound, Call, Cause, Failure, Halt, Judge, Observation, Rules, Stop, Tag, Trace, Value, Workload,
};

/// More than 16 bits can count.
pub(crate) const ITEMS: usize = 70_000;

/// Where a right answer is quadratic, it holds only this many at once.
const HELD_IF_QUADRATIC: usize = 1_100;

/// Everything is read whenever the number held is a multiple of this, where a counter may wrap.
const READ_EVERY: usize = 256;

/// Values start again at this prime, so that larger ones are left for an assignment's private traces.
const VALUES: usize = 9_973;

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
        let repetitions = self.scripts(repetitions(&self.rules))?;
        if let Some(failure) = self.first_failure(&repetitions)? {
            return Ok(AtScale::Wrong(failure));
        }
        let mut observations = Vec::from_iter(unless_halted(self.heap_growth())?.flatten());
        let long = self.oracle.recorded(Part::Long)?;
        let options = Options {
            step_budget: Some(BUDGET),
            ..Options::summed()
        };
        let mut summary = Summary::default();
        let skimmed = (self.answer).skim(&self.rules, &long, options, &mut |_, only| {
            summary = only;
            ControlFlow::Continue(())
        });
        let trace = || long.unpack().remove(0).trace;
        match skimmed {
            Err(halt) if matches!(halt.cause, Cause::Stopped(Stop::StackOverflow(_))) => {
                observations.push(Observation::OverflowsAtScale(most_held(&self.rules)));
            }
            Err(halt) => return Err(halt),
            Ok(()) if summary.has_failed => {
                if let Some(failure) = self.confirm_failure(trace(), options)? {
                    return Ok(AtScale::Wrong(failure));
                }
            }
            Ok(()) if summary.returned < summary.calls => {
                observations.push(Observation::StoppedShort(summary.returned));
            }
            Ok(()) if self.rules.bound == Some(Bound::WorstCase) && summary.calls > 0 => {
                let (steps, index) = summary.costliest;
                return Ok(AtScale::Right(observations, Some((trace()[index], steps))));
            }
            Ok(()) => {}
        }
        Ok(AtScale::Right(observations, None))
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

/// The trace at scale, unless the kata has no bound or judges only so many calls.
pub(crate) fn long_traces(rules: &Rules) -> Vec<Trace> {
    if Workload::all_for(rules).is_empty() || rules.judged_calls.is_some() {
        return Vec::new();
    }
    vec![rules.adapt(long_trace(rules, most_held(rules)))]
}

fn most_held(rules: &Rules) -> usize {
    match rules.bound {
        Some(Bound::Linear) => HELD_IF_QUADRATIC,
        _ => ITEMS,
    }
}

/// Fills to `held` and drains, and passes the rest of the items through one at a time.
fn long_trace(rules: &Rules, held: usize) -> Trace {
    let put = rules.methods.of(&rules.methods.call(Tag::Put, 0));
    let put_number = |count: usize| fitted(put, (count % VALUES) as Value);
    let take = rules.methods.call(Tag::Take, 0);
    let reads = rules.each_read();
    let reads_at = |count: usize| match count % READ_EVERY {
        0 => &reads[..],
        _ => &[],
    };

    let mut trace = Trace::with_capacity(3 * ITEMS);
    for count in 1..=held {
        trace.push(put_number(count));
        trace.extend(reads_at(count));
    }
    trace.extend(&reads);
    // Some more arrive once it has begun to serve.
    let latecomers = held / 16;
    trace.push(take);
    trace.extend((0..=latecomers).map(put_number));
    for count in (0..held + latecomers).rev() {
        trace.push(take);
        trace.extend(reads_at(count));
    }
    for count in held + 1..=ITEMS {
        trace.push(put_number(count));
        trace.extend(reads_at(count));
        trace.push(take);
    }
    trace
}
