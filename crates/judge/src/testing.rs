//! Rules, traces and answers for this crate's tests.

use kata_kit::wire::Step;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{
    Answer, Bound, Halt, Operation, Options, Reply, Role, Rules, Run, Structure, Trace, Value,
};

const ROLES: [Role; 5] = [Role::Put, Role::Take, Role::Look, Role::Len, Role::IsEmpty];

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(232),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn queue_rules() -> Rules {
    Rules {
        builds: Structure::Queue,
        from: Structure::Stack,
        at_most: 2,
        bound: Bound::Amortised,
        reads_when_empty: true,
        leetcode: None,
        methods: ROLES.map(|role| (role, format!("{role:?}"))).into(),
    }
}

pub(crate) fn stack_rules() -> Rules {
    Rules {
        builds: Structure::Stack,
        ..queue_rules()
    }
}

/// Traces with more puts than takes, and some equal values.
pub(crate) fn any_trace() -> impl Strategy<Value = Trace> {
    let role = prop_oneof![1 => Just(Role::Put), 2 => prop::sample::select(ROLES.to_vec())];
    let operation = (role, 0..6).prop_map(|(role, value)| role.operation(value));
    prop::collection::vec(operation, 0..60)
}

pub(crate) fn values_put(trace: &[Operation]) -> Vec<Value> {
    crate::shrink::values_put(trace).collect()
}

/// A two-stack queue with one fault.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Faulty {
    Unguarded,
    /// Ignores a put when it holds this many.
    Capacity(usize),
    /// Ignores a put that equals the top of the inbox.
    DropsRepeats,
}

impl Faulty {
    fn perform(self, operation: Operation, [inbox, outbox]: &mut [Vec<Value>; 2]) -> Reply {
        let held = inbox.len() + outbox.len();
        let reads_front = matches!(operation, Operation::Take | Operation::Look);
        if reads_front && (outbox.is_empty() || matches!(self, Self::Unguarded)) {
            outbox.extend(inbox.drain(..).rev());
        }
        match operation {
            Operation::Put(value) => {
                match self {
                    Self::Capacity(most) if held == most => {}
                    Self::DropsRepeats if inbox.last() == Some(&value) => {}
                    _ => inbox.push(value),
                }
                Reply::Done
            }
            Operation::Take => Reply::Item(outbox.pop()),
            Operation::Look => Reply::Item(outbox.last().copied()),
            Operation::Len => Reply::Count(held as u64),
            Operation::IsEmpty => Reply::Flag(held == 0),
        }
    }
}

impl Answer for Faulty {
    fn run(&mut self, traces: &[Trace], _: Options) -> Result<Vec<Run>, Halt> {
        let run = |trace: &Trace| {
            let mut stacks = Default::default();
            let replies = trace.iter().map(|&it| self.perform(it, &mut stacks));
            Run {
                created: true,
                steps: replies.map(|reply| Step { reply, moves: 0 }).collect(),
                ..Run::default()
            }
        };
        Ok(traces.iter().map(run).collect())
    }
}
