//! The search for an answer's costliest workload.
//!
//! A pattern fills to n, makes up to two other calls, and then repeats a cycle of one or two. Every
//! pattern is screened at two small sizes, and those whose cost grows most are followed.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::answer::Options;
use crate::measure::Measured;
use crate::record::Part;
use crate::run::unless_halted;
use crate::skim::Summary;
use crate::workload::fitted;
use crate::{Bound, Halt, Judge, Rules, Tag, Trace, Value, Workload};

/// A pattern is followed if its cost grows by this much from the one size to the other,
const SUSPECT: f64 = 1.02;

/// and if it is among this many that grow most.
const MOST_FOLLOWED: usize = 3;

/// Once a pattern has grown by this much, no later one is screened. The simplest come first.
const PLAINLY_GROWING: f64 = 2.5;

/// A workload that a learner could type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The items that are put.
    pub values: Values,
    /// What is done once, after n puts.
    pub opening: [Option<Tag>; 2],
    /// What is then done n times.
    pub cycle: [Option<Tag>; 2],
}

/// The order of a pattern's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// Each is greater than the last.
    Rising,
    /// Each is less.
    Falling,
    /// They are all the same.
    Equal,
}

impl Pattern {
    /// Every pattern for a kata, the simplest first.
    fn all_for(rules: &Rules) -> Vec<Self> {
        let methods = rules
            .methods
            .own()
            .filter(|method| method.tag != Some(Tag::Pour));
        let tags: Vec<_> = methods.clone().map(|method| method.tag).collect();
        let changing = methods
            .filter(|method| !method.is_tally())
            .map(|method| method.tag);

        let singles = tags.iter().map(|&tag| [tag, None]);
        let mut cycles: Vec<_> = singles.clone().collect();
        for (index, &first) in tags.iter().enumerate() {
            cycles.extend(tags[index + 1..].iter().map(|&second| [first, second]));
        }
        // One more put would only be a larger n.
        let mut openings = vec![[None, None]];
        openings.extend(singles.filter(|&[first, _]| first != Some(Tag::Put)));
        for first in changing.clone().filter(|&first| first != Some(Tag::Put)) {
            openings.extend(changing.clone().map(|second| [first, second]));
        }

        let rising = openings
            .into_iter()
            .map(|opening| (Values::Rising, opening));
        let others = [Values::Falling, Values::Equal]
            .into_iter()
            .flat_map(|values| [(values, [None, None]), (values, [Some(Tag::Take), None])]);
        let with_each_cycle = |(values, opening)| {
            cycles.iter().map(move |&cycle| Self {
                values,
                opening,
                cycle,
            })
        };
        rising.chain(others).flat_map(with_each_cycle).collect()
    }

    /// Its trace at `size`. Some calls may not be allowed where they stand.
    pub(crate) fn trace(self, rules: &Rules, size: usize) -> Trace {
        let put = rules.methods.of(&rules.methods.call(Tag::Put, 0));
        let mut puts = 0;
        let call = |tag| {
            if tag != Tag::Put {
                return rules.methods.call(tag, 0);
            }
            puts += 1;
            let value = match self.values {
                Values::Rising => puts,
                Values::Falling => size as Value + 1 - puts,
                Values::Equal => 1,
            };
            fitted(put, value)
        };
        let tags = [
            vec![Some(Tag::Put); size],
            self.opening.to_vec(),
            self.cycle.repeat(size),
        ];
        tags.into_iter().flatten().flatten().map(call).collect()
    }
}

impl Judge {
    /// Screens every pattern, and measures those that seem to grow. `None` if none does.
    pub(crate) fn measure_the_costliest_patterns(&mut self) -> Result<Option<Measured>, Halt> {
        if Workload::all_for(&self.rules).is_empty() {
            return Ok(None);
        }
        // A halt here is for the other checks to report, where it can be placed in a trace.
        let suspects = unless_halted(self.screen())?.unwrap_or_default();
        (!suspects.is_empty())
            .then(|| self.follow(&suspects, 0))
            .transpose()
    }

    fn screen(&mut self) -> Result<Vec<Workload>, Halt> {
        let (patterns, sizes) = (Pattern::all_for(&self.rules), screened_sizes(&self.rules));
        let scripts = self.oracle.recorded(Part::Screening)?;

        let (mut smaller, mut suspects) = (0.0, Vec::new());
        let rules = &self.rules;
        self.answer
            .skim(rules, &scripts, Options::summed(), &mut |index, summary| {
                let level = level(rules, summary, sizes[index % 2]);
                let growth = level / std::mem::replace(&mut smaller, level);
                if index % 2 == 0 || growth < SUSPECT {
                    return ControlFlow::Continue(());
                }
                suspects.push((growth, Workload::Pattern(patterns[index / 2])));
                if growth < PLAINLY_GROWING {
                    return ControlFlow::Continue(());
                }
                suspects.drain(..suspects.len() - 1);
                ControlFlow::Break(())
            })?;
        // Of two that grow about as much, the simpler stays first.
        suspects.sort_by_key(|&(growth, _)| Reverse((growth.ln() * 20.0) as i64));
        let costliest = suspects.into_iter().take(MOST_FOLLOWED);
        Ok(costliest.map(|(_, pattern)| pattern).collect())
    }
}

/// An answer that may be quadratic, or need not work for long, is screened at smaller sizes.
fn screened_sizes(rules: &Rules) -> [usize; 2] {
    match (rules.bound, rules.judged_calls) {
        (Some(Bound::Linear), _) => [4, 16],
        (_, Some(_)) => [8, 32],
        (_, None) => [16, 64],
    }
}

/// Each pattern at both sizes.
pub(crate) fn screening_traces(rules: &Rules) -> Vec<Trace> {
    if Workload::all_for(rules).is_empty() {
        return Vec::new();
    }
    let at_both_sizes = |pattern| {
        screened_sizes(rules).map(|size| Workload::Pattern(pattern).trace(rules, size, 0))
    };
    let patterns = Pattern::all_for(rules).into_iter();
    patterns.flat_map(at_both_sizes).collect()
}

/// The steps that the bound is about, less the growth that it allows.
fn level(rules: &Rules, summary: Summary, size: usize) -> f64 {
    let mean = summary.steps as f64 / summary.returned.max(1) as f64;
    let level = match rules.bound {
        Some(Bound::WorstCase) => summary.costliest.0 as f64,
        Some(Bound::Linear) => mean / size as f64,
        _ => mean,
    };
    level.max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{parse_trace, testing};

    #[test]
    fn a_pattern_is_the_trace_that_a_learner_would_type() {
        let rules = testing::queue_rules();
        let typed = parse_trace(&rules, "enqueue 1..5, dequeue, peek x5").unwrap();
        let mut traces = Pattern::all_for(&rules)
            .into_iter()
            .map(|pattern| pattern.trace(&rules, 5));

        assert!(traces.any(|trace| trace == typed));
    }
}
