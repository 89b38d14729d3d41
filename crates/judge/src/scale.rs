//! Long traces, for what fixed capacities and narrow counters hide, and a look at the heap.

use crate::answer::Options;
use crate::run::unless_halted;
use crate::workload::{fitted, repetitions};
use crate::{
    Bound, Call, Cause, Failure, Halt, Judge, Observation, Rules, Stop, Tag, Trace, Value, Workload,
};

/// More than 16 bits can count.
pub(crate) const ITEMS: usize = 70_000;

/// A spike is this many times the steps of any call at a smaller size.
const SPIKE: u64 = 16;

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
    /// Under a worst-case bound, this call took this many steps, far more than any at a small size.
    Spike(Call, u64),
    Right(Vec<Observation>),
}

impl Judge {
    /// No call has taken more than `most_steps` so far.
    pub(crate) fn try_at_scale(&mut self, most_steps: u64) -> Result<AtScale, Halt> {
        if Workload::all_for(&self.rules).is_empty() {
            return Ok(AtScale::Right(Vec::new()));
        }
        let repetitions = self.scripts(repetitions(&self.rules))?;
        if let Some(failure) = self.first_failure(&repetitions)? {
            return Ok(AtScale::Wrong(failure));
        }
        let mut observations = Vec::from_iter(unless_halted(self.heap_growth())?.flatten());
        if self.rules.judged_calls.is_some() {
            return Ok(AtScale::Right(observations));
        }
        let held = match self.rules.bound {
            Some(Bound::Linear) => HELD_IF_QUADRATIC,
            _ => ITEMS,
        };
        let script = self.script(self.rules.adapt(long_trace(&self.rules, held)))?;
        let options = Options {
            step_budget: Some(BUDGET),
            ..Options::summed()
        };
        match self.run_with(&script.trace, options) {
            Err(Halt {
                cause: Cause::Stopped(Stop::StackOverflow(_)),
                ..
            }) => {
                observations.push(Observation::OverflowsAtScale(held));
            }
            Err(halt) => return Err(halt),
            Ok(run) => match Failure::of(&self.rules, &script, &run) {
                // It counts only if it comes back when every assertion is checked.
                Some(failure) => {
                    if let Some(failure) = self.failure_on(failure.trace().to_vec())? {
                        return Ok(AtScale::Wrong(failure));
                    }
                }
                None if run.returns.len() < script.trace.len() => {
                    observations.push(Observation::StoppedShort(run.returns.len()));
                }
                None if self.rules.bound == Some(Bound::WorstCase) => {
                    let steps = run.returns.iter().map(|returned| returned.steps);
                    let costliest = script
                        .trace
                        .iter()
                        .zip(steps)
                        .max_by_key(|&(_, steps)| steps);
                    if let Some((&call, steps)) =
                        costliest.filter(|&(_, steps)| steps > SPIKE * most_steps)
                    {
                        return Ok(AtScale::Spike(call, steps));
                    }
                }
                None => {}
            },
        }
        Ok(AtScale::Right(observations))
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

/// Fills to `held` and drains, and passes the rest of the items through one at a time.
fn long_trace(rules: &Rules, held: usize) -> Trace {
    let put = rules.methods.of(&rules.methods.call(Tag::Put, 0));
    let put_number = |count: usize| fitted(put, (count % VALUES) as Value);
    let take = rules.methods.call(Tag::Take, 0);
    let reads = rules.methods.own().filter(|method| method.is_read());
    let reads: Trace = reads.map(|method| method.call_with(0)).collect();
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
