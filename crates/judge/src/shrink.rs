//! Making a failing trace shorter, while it goes on failing in the same way.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::model::map_values;
use crate::{Answer, Failure, Halt, Operation, Options, Role, Rules, Trace, Value, model};

/// The effort that one shrinking may take. An operation that is performed costs 8, a move 2, and
/// an operation in a candidate that is only built costs 1.
const EFFORT: u64 = 3_000_000;

/// Returns a failure like `failure` on a trace that is no longer.
pub(crate) fn shrink(
    rules: &Rules,
    answer: &mut dyn Answer,
    failure: Failure,
) -> Result<Failure, Halt> {
    // A schedule means something only for the operations that it was found with.
    if failure.has_threads() {
        return Ok(failure);
    }
    let mut shrinker = Shrinker {
        rules,
        answer,
        best: failure,
        tried: HashSet::new(),
        effort: 0,
    };
    shrinker.try_plainer_traces()?;
    while shrinker.cut_runs()? || shrinker.cut_pairs()? {}
    shrinker.simplify_values()?;
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    rules: &'a Rules,
    answer: &'a mut dyn Answer,
    best: Failure,
    tried: HashSet<u64>,
    effort: u64,
}

impl Shrinker<'_> {
    /// The boldest cuts: without the reads, and then with every put ahead of every take.
    fn try_plainer_traces(&mut self) -> Result<(), Halt> {
        let simplifications: [fn(&mut Trace); 2] = [
            |body| body.retain(|&it| !Role::of(it).is_read()),
            |body| body.sort_by_key(|&it| Role::of(it)),
        ];
        for simplify in simplifications {
            let mut trace = self.best.trace().to_vec();
            let last = trace.pop();
            simplify(&mut trace);
            trace.extend(last);
            self.attempt(trace)?;
        }
        Ok(())
    }

    /// Removes runs of operations, the longest first. Returns whether any went.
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

    /// Removes a put together with a later take, where neither can go alone.
    fn cut_pairs(&mut self) -> Result<bool, Halt> {
        let trace = self.best.trace().to_vec();
        let positions = |role| {
            let trace = &trace;
            (0..trace.len().saturating_sub(1)).filter(move |&it| Role::of(trace[it]) == role)
        };
        for put in positions(Role::Put) {
            for take in positions(Role::Take).filter(|&take| take > put) {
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
    fn simplify_values(&mut self) -> Result<(), Halt> {
        let trace = self.best.trace().to_vec();
        if !is_numbered(&trace) && !self.run(numbered(&trace))? {
            let mut values: Vec<Value> = values_put(&trace).collect();
            values.sort_unstable();
            values.dedup();
            let rank = |value| values.partition_point(|&other| other <= value) as Value;
            self.run(map_values(&trace, rank))?;
        }
        Ok(())
    }

    /// Tries a candidate, and keeps it if it fails in the same way.
    fn attempt(&mut self, candidate: Trace) -> Result<bool, Halt> {
        self.effort += candidate.len() as u64;
        let candidate = model::allowed(self.rules, candidate);
        // With numbered items, cuts anywhere in a row of puts give one candidate, which is run once.
        if self.run(numbered(&candidate))? {
            return Ok(true);
        }
        Ok(!is_numbered(self.best.trace()) && self.run(candidate)?)
    }

    fn run(&mut self, candidate: Trace) -> Result<bool, Halt> {
        let candidate = model::fitted(self.rules, &candidate);
        let mut hasher = DefaultHasher::new();
        candidate.hash(&mut hasher);
        if !self.tried.insert(hasher.finish()) {
            return Ok(false);
        }
        let run = self.answer.run_one(&candidate, Options::default())?;
        self.effort += run.steps.iter().map(|it| 8 + 2 * it.moves).sum::<u64>();
        let failure = Failure::of(self.rules, &candidate, &run);
        let failure = failure.filter(|failure| failure.is_like(&self.best));
        Ok(failure.map(|failure| self.best = failure).is_some())
    }
}

pub(crate) fn values_put(trace: &[Operation]) -> impl Iterator<Item = Value> {
    trace.iter().filter_map(|&operation| match operation {
        Operation::Put(value) => Some(value),
        _ => None,
    })
}

fn is_numbered(trace: &[Operation]) -> bool {
    values_put(trace).zip(1..).all(|(value, n)| value == n)
}

fn numbered(trace: &[Operation]) -> Trace {
    let mut puts = 0;
    map_values(trace, |_| {
        puts += 1;
        puts
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Faulty;
    use crate::testing::{self, any_trace};
    use crate::workload::{Workload, fill_then_drain};

    fn failure(rules: &Rules, mut answer: Faulty, trace: &[Operation]) -> Option<Failure> {
        let run = answer.run_one(trace, Options::default()).unwrap();
        Failure::of(rules, trace, &run)
    }

    fn shrunk(mut answer: Faulty, workload: Workload, size: usize) -> Trace {
        let rules = testing::queue_rules();
        let found = failure(&rules, answer, &workload.trace(&rules, size, 7)).unwrap();
        shrink(&rules, &mut answer, found).unwrap().trace().to_vec()
    }

    #[test]
    fn a_capacity_shrinks_to_one_put_too_many() {
        let trace = shrunk(Faulty::Capacity(1000), Workload::Bursts, 1280);
        assert_eq!(trace[..1001], fill_then_drain(1001, 0));
        assert_eq!(trace[1001..], [Operation::Len]);
    }

    #[test]
    fn equal_values_stay_when_the_failure_needs_them() {
        let trace = shrunk(Faulty::DropsRepeats, Workload::RepeatedValues, 40);
        assert_eq!(trace[..2], [Operation::Put(1), Operation::Put(1)]);
        assert!(trace.len() <= 4, "{trace:?}");
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn what_is_left_is_allowed_fails_alike_and_needs_every_operation(
            trace in any_trace(),
            reads_when_empty: bool,
            mut answer in prop::sample::select(
                vec![Faulty::EagerTransfer, Faulty::Capacity(3), Faulty::DropsRepeats],
            ),
        ) {
            let rules = Rules { reads_when_empty, ..testing::queue_rules() };
            let found = failure(&rules, answer, &model::allowed(&rules, trace));
            prop_assume!(found.is_some());
            let found = found.unwrap();

            let shrunk = shrink(&rules, &mut answer, found.clone()).unwrap();
            let trace = shrunk.trace();
            prop_assert!(trace.len() <= found.trace().len() && shrunk.is_like(&found));
            prop_assert_eq!(model::allowed(&rules, trace.to_vec()), trace);
            prop_assert_eq!(failure(&rules, answer, trace), Some(shrunk.clone()));
            for cut in 0..trace.len() - 1 {
                let shorter = model::allowed(&rules, [&trace[..cut], &trace[cut + 1..]].concat());
                prop_assert!(!failure(&rules, answer, &shorter).is_some_and(|it| it.is_like(&found)));
            }
        }
    }
}
