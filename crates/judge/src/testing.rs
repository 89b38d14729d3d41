//! Rules and traces for this crate's tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Bound, Items, Kind, Operation, Role, Rules, Structure, Trace, Value};

const ROLES: [Role; 5] = [Role::Put, Role::Take, Role::Look, Role::Len, Role::IsEmpty];

const NAMES: [&str; 5] = ["enqueue", "dequeue", "peek", "len", "is_empty"];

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
        from: Kind::Stack,
        at_most: 2,
        bound: Bound::Amortised,
        reads_when_empty: true,
        leetcode: None,
        par: None,
        items: Items::Copy,
        twist: None,
        slow: None,
        signs: Vec::new(),
        columns: None,
        methods: (ROLES.into_iter().zip(NAMES.map(String::from))).collect(),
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
