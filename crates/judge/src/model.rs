//! The replies that a right answer gives.

use std::collections::VecDeque;

use crate::{Operation, Reply, Role, Rules, Structure, Trace, Value};

/// A right answer, with no thought for containers or cost.
#[derive(Clone, Debug)]
pub struct Model {
    structure: Structure,
    /// Oldest first.
    items: VecDeque<Value>,
}

impl Model {
    /// An empty model of what `rules` ask for.
    pub fn new(rules: &Rules) -> Self {
        Self {
            structure: rules.builds,
            items: VecDeque::new(),
        }
    }

    /// The model once it has performed `trace`.
    pub fn after(rules: &Rules, trace: &[Operation]) -> Self {
        let mut model = Self::new(rules);
        for &operation in trace {
            model.perform(operation);
        }
        model
    }

    /// Performs `operation`, and returns the right reply.
    pub fn perform(&mut self, operation: Operation) -> Reply {
        let next = match self.structure {
            Structure::Queue => 0,
            Structure::Stack => self.items.len().saturating_sub(1),
        };
        match operation {
            Operation::Put(value) => {
                self.items.push_back(value);
                Reply::Done
            }
            Operation::Take => Reply::Item(self.items.remove(next)),
            Operation::Look => Reply::Item(self.items.get(next).copied()),
            Operation::Len => Reply::Count(self.items.len() as u64),
            Operation::IsEmpty => Reply::Flag(self.items.is_empty()),
        }
    }

    /// The items held, oldest first.
    pub fn items(&self) -> &VecDeque<Value> {
        &self.items
    }
}

/// `trace` with each value put replaced by `new`.
pub(crate) fn map_values(trace: &[Operation], mut new: impl FnMut(Value) -> Value) -> Trace {
    let map = |&operation| match operation {
        Operation::Put(value) => Operation::Put(new(value)),
        other => other,
    };
    trace.iter().map(map).collect()
}

/// `trace` with values that the answer can be given.
pub(crate) fn fitted(rules: &Rules, trace: &[Operation]) -> Trace {
    map_values(trace, |value| rules.fit(value))
}

/// `operations` without those that `rules` do not allow where they stand.
pub(crate) fn allowed(rules: &Rules, operations: impl IntoIterator<Item = Operation>) -> Trace {
    let mut model = Model::new(rules);
    let keep = |&operation: &Operation| {
        let allowed = rules.allows(Role::of(operation), model.items.len());
        if allowed {
            model.perform(operation);
        }
        allowed
    };
    operations.into_iter().filter(keep).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{self, any_trace};

    fn taken(rules: &Rules, trace: &[Operation]) -> Vec<Value> {
        let mut model = Model::new(rules);
        let takes = trace.iter().filter_map(|&it| match model.perform(it) {
            Reply::Item(item) if it == Operation::Take => item,
            _ => None,
        });
        takes.collect()
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn a_queue_gives_back_what_was_put_in_the_same_order(trace in any_trace()) {
            let rules = testing::queue_rules();
            let mut seen = taken(&rules, &trace);
            seen.extend(Model::after(&rules, &trace).items());
            prop_assert_eq!(seen, testing::values_put(&trace));
        }

        #[test]
        fn a_stack_take_undoes_the_put_before_it(trace in any_trace(), value: Value) {
            let mut model = Model::after(&testing::stack_rules(), &trace);
            let before = model.items().clone();
            model.perform(Operation::Put(value));
            prop_assert_eq!(model.perform(Operation::Take), Reply::Item(Some(value)));
            prop_assert_eq!(model.items(), &before);
        }

        #[test]
        fn reads_foretell_the_takes(trace in any_trace(), stack: bool) {
            let rules = if stack { testing::stack_rules() } else { testing::queue_rules() };
            let held = testing::values_put(&trace).len() - taken(&rules, &trace).len();
            let mut model = Model::after(&rules, &trace);
            prop_assert_eq!(model.perform(Operation::Len), Reply::Count(held as u64));
            prop_assert_eq!(model.perform(Operation::IsEmpty), Reply::Flag(held == 0));
            prop_assert_eq!(model.perform(Operation::Look), model.perform(Operation::Take));
        }

        #[test]
        fn an_allowed_trace_never_finds_the_queue_empty(trace in any_trace()) {
            let rules = Rules { reads_when_empty: false, ..testing::queue_rules() };
            let kept = allowed(&rules, trace.clone());
            let mut model = Model::new(&rules);
            prop_assert!(kept.iter().all(|&it| model.perform(it) != Reply::Item(None)));
            prop_assert_eq!(taken(&rules, &kept), taken(&rules, &trace));
        }
    }
}
