//! The replies that a right answer gives.

use std::collections::VecDeque;

use kata_kit::wire::DEFAULT_CAPACITY;

use crate::{Kind, Operation, Reply, Role, Rules, Structure, Trace, TwistName, Value};

/// A right answer, with no thought for containers or cost.
#[derive(Clone, Debug)]
pub struct Model {
    structure: Structure,
    /// Oldest first.
    items: VecDeque<Value>,
    /// How many items there is room for, if that is limited.
    capacity: Option<usize>,
    /// The stack that is poured into and taken from, in the kata that has one.
    poured: Option<Vec<Value>>,
    /// The items of the version that was kept.
    kept: VecDeque<Value>,
}

impl Model {
    /// An empty model of what `rules` ask for.
    pub fn new(rules: &Rules) -> Self {
        Self {
            structure: rules.builds,
            items: VecDeque::new(),
            capacity: (rules.from == Kind::Slots).then_some(DEFAULT_CAPACITY as usize),
            poured: rules
                .twist
                .filter(|&it| it == TwistName::Pour)
                .map(|_| Vec::new()),
            kept: VecDeque::new(),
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
        let is_full = self.capacity == Some(self.items.len());
        match operation {
            Operation::Put(item) if is_full => return Reply::Refused(Some(item)),
            Operation::Put(item) => {
                self.items.push_back(item);
                return self.capacity.map_or(Reply::Done, |_| Reply::Refused(None));
            }
            Operation::Take => {
                return Reply::Item(match &mut self.poured {
                    Some(poured) => poured.pop(),
                    None => self.items.remove(next),
                });
            }
            Operation::Look => return Reply::Item(self.items.get(next).copied()),
            Operation::Min => return Reply::Item(self.items.iter().min().copied()),
            Operation::Len => return Reply::Count(self.items.len() as u64),
            Operation::IsEmpty => return Reply::Flag(self.items.is_empty()),
            Operation::IsFull => return Reply::Flag(is_full),
            Operation::Pour => self
                .poured
                .get_or_insert_default()
                .extend(self.items.drain(..).rev()),
            Operation::Capacity(slots) => self.capacity = Some(slots as usize),
            Operation::Keep => self.kept.clone_from(&self.items),
            Operation::Restore => self.items.clone_from(&self.kept),
            Operation::Thread(_) | Operation::Turn(_) => {}
        }
        Reply::Done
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
