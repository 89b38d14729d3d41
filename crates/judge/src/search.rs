//! The short traces, all of them. Items are numbered from 1 in the order that they are put.

use crate::{Operation, Role, Rules, Trace, Value};

/// Every interleaving of put, take and look is tried up to this length.
pub(crate) const DEPTH: usize = 8;

/// Every trace of `len` operations, reads of every kind included.
pub(crate) fn every_trace(rules: &Rules, len: usize) -> Vec<Trace> {
    let all = rules.roles(|_| true);
    enumerate(rules, &vec![all; len])
}

/// Every interleaving of put, take and look, `DEPTH` long. Shorter ones are their beginnings.
pub(crate) fn bare(rules: &Rules) -> Vec<Trace> {
    enumerate(rules, &vec![rules.roles(|role| !role.is_tally()); DEPTH])
}

/// The `bare` traces with size and emptiness read after every step. None, if the kata has neither.
pub(crate) fn tallied(rules: &Rules, bare: &[Trace]) -> Vec<Trace> {
    match &rules.roles(Role::is_tally)[..] {
        [] => Vec::new(),
        tallies => interleave(bare, tallies),
    }
}

/// `traces` with `reads` after every step.
pub(crate) fn interleave(traces: &[Trace], reads: &[Role]) -> Vec<Trace> {
    let with_reads = |trace: &Trace| {
        let mut longer = Vec::with_capacity(trace.len() * (1 + reads.len()));
        for &operation in trace {
            longer.push(operation);
            longer.extend(reads.iter().map(|role| role.operation(0)));
        }
        longer
    };
    traces.iter().map(with_reads).collect()
}

/// Every trace of `len` operations in which only the last may read size or emptiness.
pub(crate) fn tallied_last(rules: &Rules, len: usize) -> Vec<Trace> {
    let mut choices = vec![rules.roles(|role| !role.is_tally()); len - 1];
    choices.push(rules.roles(|_| true));
    enumerate(rules, &choices)
}

/// Every allowed trace that takes one of `choices[i]` as its operation `i`.
pub(crate) fn enumerate(rules: &Rules, choices: &[Vec<Role>]) -> Vec<Trace> {
    let mut traces = Vec::new();
    extend(rules, choices, &mut Vec::new(), (0, 0), &mut traces);
    traces
}

fn extend(
    rules: &Rules,
    choices: &[Vec<Role>],
    trace: &mut Trace,
    (puts, held): (Value, usize),
    traces: &mut Vec<Trace>,
) {
    let Some((roles, later)) = choices.split_first() else {
        return traces.push(trace.clone());
    };
    for role in roles.iter().filter(|&&role| rules.allows(role, held)) {
        let operation = role.operation(puts + 1);
        let counts = match operation {
            Operation::Put(_) => (puts + 1, held + 1),
            Operation::Take => (puts, held.saturating_sub(1)),
            _ => (puts, held),
        };
        trace.push(operation);
        extend(rules, later, trace, counts, traces);
        trace.pop();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{model, testing};

    #[test]
    fn every_interleaving_is_there_once() {
        let traces = bare(&testing::queue_rules());
        assert_eq!(traces.len(), 3_usize.pow(8));
        assert_eq!(traces.iter().collect::<HashSet<_>>().len(), traces.len());
    }

    #[test]
    fn the_first_kata_gets_only_the_traces_that_never_run_dry() {
        let mut rules = testing::queue_rules();
        rules.reads_when_empty = false;
        rules.methods.retain(|role, _| !role.is_read());

        let traces = bare(&rules);
        // The walks of eight steps that stay at or above zero number 8 choose 4.
        assert_eq!(traces.len(), 70);
        assert!(
            traces
                .iter()
                .all(|it| model::allowed(&rules, it.clone()) == *it)
        );
        assert!(tallied(&rules, &traces).is_empty());
    }
}
