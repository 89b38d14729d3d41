//! Making a failing trace shorter, while it goes on failing in the same way.

mod arguments;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{Call, Failure, Halt, Judge, Method, Rules, Tag, Trace, Value};

/// The effort that one shrinking may take. A call that is made costs 8, a move 2, and a call in a
/// candidate that is only built costs 1.
const EFFORT: u64 = 3_000_000;

impl Judge {
    /// Returns a failure like `failure` on a trace that is no longer.
    pub(crate) fn shrink(&mut self, failure: Failure) -> Result<Failure, Halt> {
        // A schedule means something only for the calls that it was found with.
        if failure.trace().iter().any(Call::is_scheduling) {
            return Ok(failure);
        }
        let mut shrinker = Shrinker {
            judge: self,
            best: failure,
            tried: HashSet::new(),
            effort: 0,
        };
        shrinker.try_plainer_traces()?;
        while shrinker.cut_runs()? || shrinker.cut_pairs()? {}
        shrinker.simplify_items()?;
        // Plainer arguments, such as a smaller capacity, may let more calls go.
        while shrinker.cut_with_less_room()?
            || (shrinker.simplify_other_arguments()? && shrinker.cut_runs()?)
        {}
        Ok(shrinker.best)
    }
}

struct Shrinker<'a> {
    judge: &'a mut Judge,
    best: Failure,
    tried: HashSet<u64>,
    effort: u64,
}

impl Shrinker<'_> {
    /// The boldest cuts: without the reads, and then with the calls of each method together.
    fn try_plainer_traces(&mut self) -> Result<(), Halt> {
        let tallies = self.judge.oracle.roles()?.tallies;
        let without_reads = |rules: &Rules, body: &mut Trace| {
            let is_read = |method: &Method| method.is_read() || tallies.has(method);
            body.retain(|call| !is_read(rules.methods.of(call)));
        };
        let together = |_: &Rules, body: &mut Trace| body.sort_by_key(|call| call.method);
        for simplify in [&without_reads as &dyn Fn(&Rules, &mut Trace), &together] {
            let mut trace = self.best.trace().to_vec();
            let last = trace.pop();
            simplify(&self.judge.rules, &mut trace);
            trace.extend(last);
            self.attempt(trace)?;
        }
        Ok(())
    }

    /// Removes runs of calls, the longest first. Returns whether any went.
    fn cut_runs(&mut self) -> Result<bool, Halt> {
        let before = self.best.trace().len();
        let mut run = before / 2;
        while run > 0 {
            let mut start = 0;
            while start + run < self.best.trace().len() && self.effort < EFFORT {
                let mut trace = self.best.trace().to_vec();
                trace.drain(start..start + run);
                if !self.attempt(trace)? {
                    start += run;
                }
            }
            run /= 2;
        }
        Ok(self.best.trace().len() < before)
    }

    /// Removes a call together with a later one that may undo it, where neither can go alone.
    fn cut_pairs(&mut self) -> Result<bool, Halt> {
        let trace = self.best.trace().to_vec();
        let positions = |tag| -> Vec<usize> {
            let may_be = |&index: &usize| {
                self.judge
                    .rules
                    .methods
                    .tag(&trace[index])
                    .is_none_or(|own| own == tag)
            };
            (0..trace.len().saturating_sub(1)).filter(may_be).collect()
        };
        let (puts, takes) = (positions(Tag::Put), positions(Tag::Take));
        for put in puts {
            for &take in takes.iter().filter(|&&take| take > put) {
                if self.effort >= EFFORT {
                    return Ok(false);
                }
                let mut shorter = trace.clone();
                shorter.remove(take);
                shorter.remove(put);
                if self.attempt(shorter)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Numbers the items 1, 2, 3 and so on. Failing that, keeps only how they compare.
    fn simplify_items(&mut self) -> Result<(), Halt> {
        let trace = self.best.trace().to_vec();
        let in_order = numbered(&self.judge.rules, &trace);
        if in_order != trace && !self.run(in_order)? {
            let mut values = Vec::new();
            map_items(&self.judge.rules, &trace, |value| {
                values.push(value);
                value
            });
            values.sort_unstable();
            values.dedup();
            let rank = |value| values.partition_point(|&other| other <= value) as Value;
            self.run(map_items(&self.judge.rules, &trace, rank))?;
        }
        Ok(())
    }

    /// Tries a candidate, and keeps it if it fails in the same way.
    fn attempt(&mut self, candidate: Trace) -> Result<bool, Halt> {
        self.effort += candidate.len() as u64;
        // With numbered items, cuts anywhere in a row of puts give one candidate, which is run once.
        if self.run(numbered(&self.judge.rules, &candidate))? {
            return Ok(true);
        }
        let values_may_matter = numbered(&self.judge.rules, self.best.trace()) != self.best.trace();
        Ok(values_may_matter && self.run(candidate)?)
    }

    fn run(&mut self, candidate: Trace) -> Result<bool, Halt> {
        let script = self.judge.script(candidate)?;
        // Without its constructor, a trace would hide the arguments that it depends on.
        let constructs =
            |trace: &[Call]| trace.first().is_some_and(|call| call.method == Call::NEW);
        if self.judge.rules.model.is_none()
            && constructs(self.best.trace())
            && !constructs(&script.trace)
        {
            return Ok(false);
        }
        let mut hasher = DefaultHasher::new();
        for call in &script.trace {
            (call.method, call.arguments()).hash(&mut hasher);
        }
        if !self.tried.insert(hasher.finish()) {
            return Ok(false);
        }
        let run = self.judge.run(&script.trace)?;
        self.effort += 8 * run.returns.len() as u64 + 2 * run.moves();
        let failure = Failure::of(&self.judge.rules, &script, &run);
        let failure = failure.filter(|failure| failure.is_like(&self.best));
        Ok(failure.map(|failure| self.best = failure).is_some())
    }
}

/// `trace` with the value of each item replaced by `new`, and made to fit its range.
pub(crate) fn map_items(
    rules: &Rules,
    trace: &[Call],
    mut new: impl FnMut(Value) -> Value,
) -> Trace {
    let mut mapped = trace.to_vec();
    for call in mapped
        .iter_mut()
        .filter(|call| !call.arguments().is_empty())
    {
        let method = rules.methods.of(call);
        for (index, value) in call.arguments_mut().iter_mut().enumerate() {
            if method.takes_an_item_at(index) {
                *value = method.arguments[index].fit(new(*value));
            }
        }
    }
    mapped
}

fn numbered(rules: &Rules, trace: &[Call]) -> Trace {
    let mut items = 0;
    map_items(rules, trace, |_| {
        items += 1;
        items
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{self, any_trace};
    use crate::{Faulty, Workload, parse_trace};

    fn shrunk(answer: Faulty, workload: Workload, size: usize) -> Trace {
        let rules = testing::queue_rules();
        let mut judge = testing::judge(&rules, answer);
        let found = judge
            .failure_on(workload.trace(&rules, size, 7))
            .unwrap()
            .unwrap();
        judge.shrink(found).unwrap().trace().to_vec()
    }

    fn trace(text: &str) -> Trace {
        parse_trace(&testing::queue_rules(), text).unwrap()
    }

    #[test]
    fn a_capacity_shrinks_to_one_put_too_many() {
        let shrunk = shrunk(Faulty::Capacity(1000), Workload::Bursts, 1280);
        assert_eq!(shrunk, trace("enqueue 1..1001, len"));
    }

    #[test]
    fn equal_values_stay_when_the_failure_needs_them() {
        let shrunk = shrunk(Faulty::DropsRepeats, Workload::RepeatedValues, 40);
        assert_eq!(shrunk[..2], trace("enqueue 1 1"));
        assert!(shrunk.len() <= 4, "{shrunk:?}");
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn what_is_left_is_allowed_fails_alike_and_needs_every_call(
            trace in any_trace(),
            reads_when_empty: bool,
            answer in prop::sample::select(
                vec![Faulty::EagerTransfer, Faulty::Capacity(3), Faulty::DropsRepeats],
            ),
        ) {
            let rules = Rules { reads_when_empty, ..testing::queue_rules() };
            let mut judge = testing::judge(&rules, answer);
            let found = judge.failure_on(trace).unwrap();
            prop_assume!(found.is_some());
            let found = found.unwrap();

            let shrunk = judge.shrink(found.clone()).unwrap();
            let trace = shrunk.trace();
            prop_assert!(trace.len() <= found.trace().len() && shrunk.is_like(&found));
            prop_assert_eq!(judge.failure_on(trace.to_vec()).unwrap(), Some(shrunk.clone()));
            for cut in 0..trace.len() - 1 {
                let shorter = judge.failure_on([&trace[..cut], &trace[cut + 1..]].concat()).unwrap();
                prop_assert!(!shorter.is_some_and(|failure| failure.is_like(&found)));
            }
        }
    }
}
