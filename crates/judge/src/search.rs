//! The short traces, all of them. Items are numbered from 1 in the order that they are put.
//!
//! Any other argument takes a few plain values. The more calls there are to choose from, the
//! shallower the search.

use fastrand::Rng;

use crate::{
    Argument, Breach, Call, Failure, Halt, Judge, Method, Rules, Script, Tag, Trace, Value,
};

/// Every trace up to this length is tried first, shortest first, so most failures are found at
/// once and need no shrinking.
const FIRST_DEPTH: usize = 5;

/// Every interleaving of the methods that are not tallies is tried up to this length.
const DEPTH: usize = 8;

/// No search goes to a depth that has more traces than this, until there is a failure to shorten.
const MOST_TRACES: usize = 8_000;
const MOST_TRACES_TO_SHORTEN: usize = 50_000;

const RANDOM_TRACES: u32 = 400;

/// Some more traces that a kata asks for: every sequence of some steps.
#[derive(Clone, Debug)]
pub struct Search {
    /// Each of these begins the traces in turn.
    pub openings: Vec<Trace>,
    /// What may be done at each step.
    pub steps: Vec<SearchStep>,
    /// How many steps there are.
    pub depth: usize,
    /// Each of these in turn follows every step.
    pub after_each: Vec<Trace>,
}

/// What a search may do at one step.
#[derive(Clone, Copy, Debug)]
pub enum SearchStep {
    /// Call the method with this number, with the usual arguments.
    Method(u8),
    /// Make this very call.
    Call(Call),
}

impl Judge {
    /// The shortest failure, if there is one within `FIRST_DEPTH`.
    pub(crate) fn search_first(&mut self) -> Result<Option<Failure>, Halt> {
        let steps = self.steps(|_| true);
        let mut level = self.openings()?;
        for _ in 0..FIRST_DEPTH {
            let Some(next) = self.extend(&level, &steps, MOST_TRACES)? else {
                break;
            };
            level = next;
            if let Some(failure) = self.first_failure(&level)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// A failure among the other short traces and `extra`.
    pub(crate) fn search_deeper(&mut self, extra: Vec<Trace>) -> Result<Option<Failure>, Halt> {
        let mut own = self.rules.named_check().traces(self)?;
        for search in self.rules.searches.clone() {
            own.extend(self.traces_of(&search)?);
        }
        own.retain(|trace| trace.iter().all(|call| self.rules.methods.offers(call)));
        if let Some(failure) = self.first_failure_in(own)? {
            return Ok(Some(failure));
        }

        let bare = self.deepest(&self.steps(|method| !method.is_tally()), DEPTH)?;
        if let Some(failure) = self.first_failure(&bare)? {
            return Ok(Some(failure));
        }
        let tallies = self.rules.methods.own().filter(|method| method.is_tally());
        let tallies: Trace = tallies.map(|method| method.call_with(0)).collect();
        let tallied = bare.iter().filter(|_| !tallies.is_empty());
        let tallied = tallied
            .map(|script| interleave(&script.trace, &tallies))
            .collect();
        let tallied = self.scripts(tallied)?;
        if !self.gives_every_reply(&tallied)?
            && let Some(failure) = self.first_failure(&tallied)?
        {
            return Ok(Some(failure));
        }
        if let Some(failure) = self.first_failure_in(extra)? {
            return Ok(Some(failure));
        }
        // The probe's figures are the easiest to picture. It comes before the workloads, which may
        // use up the answer's time.
        let probed = self.probe_placement()?;
        self.breach = Breach::graver(&self.rules, probed, self.breach);
        if self.breach.is_none() {
            self.breach = self.survey_the_heap()?;
        }
        Ok(None)
    }

    /// Shrinking finds a trace with nothing to spare. A different one may still be shorter. Past
    /// one more depth of every trace, only the last call may be a tally.
    pub(crate) fn shorten(&mut self, failure: Failure) -> Result<Failure, Halt> {
        let failure = self.shrink(failure)?;
        let (all, bare) = (
            self.steps(|_| true),
            self.steps(|method| !method.is_tally()),
        );
        for len in FIRST_DEPTH + 1..failure.trace().len().min(DEPTH + 2) {
            let beginnings =
                self.deepest(if len == FIRST_DEPTH + 1 { &all } else { &bare }, len - 1)?;
            let scripts = self.extend(&beginnings, &all, MOST_TRACES_TO_SHORTEN)?;
            match self.first_failure(&scripts.unwrap_or_default())? {
                Some(shorter) if shorter.trace().len() < failure.trace().len() => {
                    return Ok(shorter);
                }
                _ => {}
            }
        }
        Ok(failure)
    }

    /// Every allowed trace of `depth` steps, or of as many as there is room for.
    pub(crate) fn deepest(
        &mut self,
        steps: &[SearchStep],
        depth: usize,
    ) -> Result<Vec<Script>, Halt> {
        let openings = self.openings()?;
        self.deepest_from(openings, steps, depth)
    }

    /// A step for each of the answer's methods that `keep` accepts.
    pub(crate) fn steps(&self, keep: impl Fn(&Method) -> bool) -> Vec<SearchStep> {
        let methods = self.rules.methods.own().filter(|method| keep(method));
        methods
            .map(|method| SearchStep::Method(method.number))
            .collect()
    }

    fn first_failure_in(&mut self, traces: Vec<Trace>) -> Result<Option<Failure>, Halt> {
        let scripts = self.scripts(traces)?;
        self.first_failure(&scripts)
    }

    /// What traces begin with: nothing, unless the constructor must be given its arguments.
    fn openings(&mut self) -> Result<Vec<Script>, Halt> {
        let nothing = vec![Script::default()];
        if needed_constructor(&self.rules).is_none() {
            return Ok(nothing);
        }
        let openings = self.extend(&nothing, &[SearchStep::Method(Call::NEW)], MOST_TRACES)?;
        Ok(openings.unwrap_or_default())
    }

    fn traces_of(&mut self, search: &Search) -> Result<Vec<Trace>, Halt> {
        let mut traces = Vec::new();
        for opening in self.scripts(search.openings.clone())? {
            let start = opening.trace.len();
            let scripts = self.deepest_from(vec![opening], &search.steps, search.depth)?;
            for after_each in &search.after_each {
                traces.extend(scripts.iter().map(|script| {
                    let (opening, steps) = script.trace.split_at(start);
                    [opening, &interleave(steps, after_each)].concat()
                }));
            }
        }
        Ok(traces)
    }

    fn deepest_from(
        &mut self,
        mut level: Vec<Script>,
        steps: &[SearchStep],
        depth: usize,
    ) -> Result<Vec<Script>, Halt> {
        for _ in 0..depth {
            match self.extend(&level, steps, MOST_TRACES)? {
                Some(next) => level = next,
                None => break,
            }
        }
        Ok(level)
    }

    /// Every allowed way to add one of `steps` to one of `level`. `None` if there are over `most`.
    fn extend(
        &mut self,
        level: &[Script],
        steps: &[SearchStep],
        most: usize,
    ) -> Result<Option<Vec<Script>>, Halt> {
        let (mut longer, mut calls) = (Vec::new(), Vec::new());
        for script in level {
            calls.clear();
            let items = count_items(&self.rules, &script.trace);
            for &step in steps {
                match step {
                    SearchStep::Call(call) => calls.push(call),
                    SearchStep::Method(number) => {
                        add_usual_calls(
                            self.rules.methods.of(&Call::new(number, &[])),
                            items,
                            &mut calls,
                        );
                    }
                }
            }
            longer.extend(
                calls
                    .iter()
                    .map(|&call| [&script.trace[..], &[call]].concat()),
            );
            if longer.len() > most {
                return Ok(None);
            }
        }
        let len = longer.first().map_or(0, Vec::len);
        let mut scripts = self.scripts(longer)?;
        scripts.retain(|script| script.trace.len() == len);
        Ok(Some(scripts))
    }
}

/// The constructor, if some argument of it has no default.
fn needed_constructor(rules: &Rules) -> Option<&Method> {
    let needs_arguments = |new: &&Method| {
        new.arguments
            .iter()
            .any(|argument| argument.default.is_none())
    };
    rules.methods.tagged(Tag::New).filter(needs_arguments)
}

fn count_items(rules: &Rules, trace: &[Call]) -> Value {
    let items_in = |call: &Call| {
        let indices = 0..call.arguments().len();
        indices
            .filter(|&index| rules.methods.of(call).takes_an_item_at(index))
            .count()
    };
    trace.iter().map(items_in).sum::<usize>() as Value
}

/// Adds the calls of `method` that the search tries, once `items` have been given.
fn add_usual_calls(method: &Method, mut items: Value, calls: &mut Vec<Call>) {
    let start = calls.len();
    calls.push(method.call_with(0));
    let values_each = if method.arguments.len() == 1 { 3 } else { 2 };
    for (index, argument) in method.arguments.iter().enumerate() {
        if method.takes_an_item_at(index) {
            items += 1;
            calls[start..]
                .iter_mut()
                .for_each(|call| call.arguments_mut()[index] = argument.fit(items));
            continue;
        }
        for mut call in calls.split_off(start) {
            for value in argument.plainest(values_each) {
                call.arguments_mut()[index] = value;
                calls.push(call);
            }
        }
    }
}

/// `trace` with `reads` after every call.
fn interleave(trace: &[Call], reads: &[Call]) -> Trace {
    let mut longer = Vec::with_capacity(trace.len() * (1 + reads.len()));
    for &call in trace {
        longer.push(call);
        longer.extend(reads);
    }
    longer
}

/// Longer traces with other values, for a kata that has no model and so no workloads. Each favours
/// some methods, and draws its arguments from a few values, so that they meet again.
pub(crate) fn random(rules: &Rules, seed: u64) -> Vec<Trace> {
    let methods: Vec<&Method> = rules.methods.own().collect();
    if rules.model.is_some() || methods.is_empty() {
        return Vec::new();
    }
    let mut rng = Rng::with_seed(seed);
    let trace = |number: u32| {
        let len = (8 + number as usize / 4).min(rules.judged_calls.unwrap_or(usize::MAX));
        let spread = 2 + rng.u32(..12) as usize;
        let mut weighted = methods.clone();
        weighted
            .extend((0..methods.len()).map(|_| methods[rng.u32(..methods.len() as u32) as usize]));
        let mut picks: Vec<&Method> = rules.methods.tagged(Tag::New).into_iter().collect();
        picks.extend((0..len).map(|_| weighted[rng.u32(..weighted.len() as u32) as usize]));
        let call = |method: &Method| {
            let value = |argument: &Argument| {
                let values: Vec<Value> = argument.plainest(spread).collect();
                values[rng.u32(..values.len() as u32) as usize]
            };
            Call::new(
                method.number,
                &method.arguments.iter().map(value).collect::<Vec<_>>(),
            )
        };
        picks.into_iter().map(call).collect()
    };
    (0..RANDOM_TRACES).map(trace).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::{Faulty, testing};

    use super::*;

    fn bare(rules: &Rules) -> Vec<Script> {
        let mut judge = testing::judge(rules, Faulty::Capacity(100));
        judge
            .deepest(&judge.steps(|method| !method.is_tally()), DEPTH)
            .unwrap()
    }

    #[test]
    fn every_interleaving_is_there_once() {
        let scripts = bare(&testing::queue_rules());
        let distinct: HashSet<_> = scripts.iter().map(|script| &script.trace).collect();
        assert_eq!(
            (scripts.len(), distinct.len()),
            (3_usize.pow(8), 3_usize.pow(8))
        );
    }

    #[test]
    fn the_first_kata_gets_only_the_traces_that_never_run_dry() {
        let mut rules = testing::queue_rules();
        rules.reads_when_empty = false;
        rules
            .methods
            .set_aside(rules.methods.call(Tag::Look, 0).method);
        // The walks of eight steps that stay at or above zero number 8 choose 4.
        assert_eq!(bare(&rules).len(), 70);
    }

    #[test]
    fn each_argument_that_is_no_item_takes_a_few_values() {
        let rules = testing::rules_with_two_arguments();
        let mut calls = Vec::new();
        add_usual_calls(rules.methods.own().next().unwrap(), 0, &mut calls);
        let described: Vec<_> = calls.iter().map(|call| rules.describe(call)).collect();
        assert_eq!(
            described,
            ["set 1 false", "set 1 true", "set 2 false", "set 2 true"]
        );
    }
}
