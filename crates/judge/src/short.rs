//! The short traces, all of them. Items are numbered from 1 in the order that they are put.
//!
//! Any other argument takes a few plain values. The more calls there are to choose from, the
//! shallower the search.

use crate::record::Part;
use crate::{Call, Halt, Method, Oracle, Order, Rules, Script, Tag, Trace, Value};

/// Every trace up to this length is tried first, shortest first, so most failures are found at
/// once and need no shrinking.
pub(crate) const FIRST_DEPTH: usize = 5;

/// Every interleaving of the methods that are not tallies is tried up to this length.
pub(crate) const DEPTH: usize = 8;

/// No search goes to a depth that has more traces than this, until there is a failure to shorten.
const MOST_TRACES: usize = 8_000;

/// With no model, the random traces find more in the time, and a call may cost far more.
const MOST_TRACES_WITH_NO_MODEL: usize = 2_000;

/// No more calls of tallies than this follow each other call.
const MOST_TALLIES: usize = 6;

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

impl Oracle {
    pub(crate) fn short(&mut self) -> Result<Vec<Script>, Halt> {
        let steps = self.steps(|_| true);
        let (mut all, mut level) = (Vec::new(), self.openings()?);
        for _ in 0..FIRST_DEPTH {
            let Some(next) = self.extend(&level, &steps, self.most_traces())? else {
                break;
            };
            all.extend_from_slice(&next);
            level = next;
        }
        Ok(all)
    }

    pub(crate) fn own_searches(&mut self) -> Result<Vec<Script>, Halt> {
        let mut traces = Vec::new();
        for search in self.rules.searches.clone() {
            traces.extend(self.traces_of(&search)?);
        }
        traces.retain(|trace| trace.iter().all(|call| self.rules.methods.offers(call)));
        self.scripts(traces)
    }

    pub(crate) fn bare(&mut self) -> Result<Vec<Script>, Halt> {
        let (tallies, openings) = (self.roles()?.tallies, self.openings()?);
        let steps = self.steps(|method| !tallies.has(method));
        self.deepest_from(openings, &steps, DEPTH, self.most_traces())
    }

    pub(crate) fn tallied(&mut self) -> Result<Vec<Script>, Halt> {
        let tallies = self.roles()?.tallies;
        let bare = self.recorded(Part::Bare)?.unpack();
        let (rules, tallies) = (&self.rules, tallies.of(&self.rules));
        let tally = |script: &Script| {
            let mut trace = Trace::new();
            for (count, &call) in script.trace.iter().enumerate() {
                trace.push(call);
                let (past, mut calls) = (Past::of(rules, &script.trace[..=count]), Vec::new());
                for method in &tallies {
                    add_usual_calls(rules, method, past, &mut calls);
                }
                // If there are too many, they take turns.
                let turn = count * MOST_TALLIES.min(calls.len());
                let some = calls.iter().cycle().skip(turn);
                trace.extend(some.take(MOST_TALLIES.min(calls.len())));
            }
            trace
        };
        let traces = bare
            .iter()
            .filter(|_| !tallies.is_empty())
            .map(tally)
            .collect();
        self.scripts(traces)
    }

    fn most_traces(&self) -> usize {
        match self.rules.model {
            Some(_) => MOST_TRACES,
            None => MOST_TRACES_WITH_NO_MODEL,
        }
    }

    /// What traces begin with: the constructor's usual calls, or else nothing. A model's kata
    /// chooses its capacities in its own searches.
    fn openings(&mut self) -> Result<Vec<Script>, Halt> {
        let nothing = vec![Script::default()];
        if self.rules.model.is_some() || !self.rules.methods.has(Tag::New) {
            return Ok(nothing);
        }
        let openings = self.extend(&nothing, &[SearchStep::Method(Call::NEW)], MOST_TRACES)?;
        Ok(openings.filter(|some| !some.is_empty()).unwrap_or(nothing))
    }

    /// Every allowed trace of `depth` steps, or of as many as there is room for.
    pub(crate) fn deepest(
        &mut self,
        steps: &[SearchStep],
        depth: usize,
    ) -> Result<Vec<Script>, Halt> {
        self.deepest_from(vec![Script::default()], steps, depth, MOST_TRACES)
    }

    /// A step for each of the answer's methods that `keep` accepts.
    pub(crate) fn steps(&self, keep: impl Fn(&Method) -> bool) -> Vec<SearchStep> {
        let methods = self.rules.methods.own().filter(|method| keep(method));
        methods
            .map(|method| SearchStep::Method(method.number))
            .collect()
    }

    fn traces_of(&mut self, search: &Search) -> Result<Vec<Trace>, Halt> {
        let mut traces = Vec::new();
        for opening in self.scripts(search.openings.clone())? {
            let start = opening.trace.len();
            let scripts =
                self.deepest_from(vec![opening], &search.steps, search.depth, MOST_TRACES)?;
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
        most: usize,
    ) -> Result<Vec<Script>, Halt> {
        for _ in 0..depth {
            match self.extend(&level, steps, most)? {
                Some(next) => level = next,
                None => break,
            }
        }
        Ok(level)
    }

    /// Every allowed way to add one of `steps` to one of `level`. `None` if there are over `most`.
    pub(crate) fn extend(
        &mut self,
        level: &[Script],
        steps: &[SearchStep],
        most: usize,
    ) -> Result<Option<Vec<Script>>, Halt> {
        let (mut longer, mut calls) = (Vec::new(), Vec::new());
        for script in level {
            calls.clear();
            let past = Past::of(&self.rules, &script.trace);
            for &step in steps {
                match step {
                    SearchStep::Call(call) => calls.push(call),
                    SearchStep::Method(number) => {
                        let method = self.rules.methods.numbered(number);
                        add_usual_calls(&self.rules, method, past, &mut calls);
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

/// What the next call's arguments depend on.
#[derive(Clone, Copy, Default)]
struct Past {
    /// How many items have been given.
    items: Value,
    /// The latest value of the arguments that keep an order.
    clock: Option<Value>,
}

impl Past {
    fn of(rules: &Rules, trace: &[Call]) -> Self {
        let items_in = |call: &Call| {
            let indices = 0..call.arguments().len();
            indices
                .filter(|&index| rules.methods.of(call).takes_an_item_at(index))
                .count()
        };
        let ordered = trace.iter().flat_map(|call| rules.ordered(call));
        Self {
            items: trace.iter().map(items_in).sum::<usize>() as Value,
            clock: ordered.last().map(|(value, _)| value),
        }
    }
}

/// Adds the calls of `method` that the search tries.
fn add_usual_calls(rules: &Rules, method: &Method, mut past: Past, calls: &mut Vec<Call>) {
    let start = calls.len();
    calls.push(method.call_with(0));
    let values_each = if method.arguments.len() == 1 { 3 } else { 2 };
    for (index, argument) in method.arguments.iter().enumerate() {
        let mut values: Vec<Value> = if argument.order.is_some() {
            let edge = rules.edges.first().copied().unwrap_or(2);
            let gaps = [0, 1, edge, edge.saturating_add(1)].into_iter();
            let gaps = gaps.filter(|&gap| gap != 0 || argument.order == Some(Order::NeverFalling));
            gaps.map(|gap| argument.after(past.clock, gap)).collect()
        } else if method.takes_an_item_at(index) {
            past.items += 1;
            vec![argument.fit(past.items)]
        } else {
            argument.plainest(values_each).collect()
        };
        values.dedup();
        for mut call in calls.split_off(start) {
            for &value in &values {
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::testing;

    use super::*;

    fn bare(rules: &Rules) -> Vec<Script> {
        Oracle::new(rules, None, Default::default()).bare().unwrap()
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
        add_usual_calls(
            &rules,
            rules.methods.own().next().unwrap(),
            Past::default(),
            &mut calls,
        );
        let described: Vec<_> = calls.iter().map(|call| rules.describe(call)).collect();
        assert_eq!(
            described,
            ["set 1 false", "set 1 true", "set 2 false", "set 2 true"]
        );
    }
}
