//! What a kata asks of an answer.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Operation, Value};

/// The rules of one kata, as its metadata states them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    /// What the answer must behave as.
    pub builds: Structure,
    /// What it must keep its items in.
    pub from: Structure,
    /// How many of those may hold items at once.
    pub at_most: u32,
    /// How its moves may grow.
    pub bound: Bound,
    /// Whether it is ever asked to take or look while empty.
    pub reads_when_empty: bool,
    /// Present for a LeetCode problem, whose answer uses `std`'s containers and bare numbers.
    pub leetcode: Option<Promises>,
    /// The name of each method that is graded.
    pub methods: BTreeMap<Role, String>,
}

/// What LeetCode promises an answer.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Promises {
    /// Items run from one to this.
    pub largest_value: Value,
    /// Replies are judged on this many calls at most.
    pub calls: usize,
}

/// A discipline for items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Structure {
    /// First in, first out.
    Queue,
    /// Last in, first out.
    Stack,
}

/// How the average moves per operation may grow with the number of items held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bound {
    /// Not at all.
    Amortised,
    /// In proportion.
    Linear,
}

/// What a method is for: an [`Operation`] without its argument. The search tries them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Adds an item.
    Put,
    /// Removes the next item.
    Take,
    /// Shows the next item.
    Look,
    /// Counts the items.
    Len,
    /// Tells whether there are none.
    IsEmpty,
}

impl Role {
    /// The role that `operation` calls on.
    pub fn of(operation: Operation) -> Self {
        match operation {
            Operation::Put(_) => Self::Put,
            Operation::Take => Self::Take,
            Operation::Look => Self::Look,
            Operation::Len => Self::Len,
            Operation::IsEmpty => Self::IsEmpty,
        }
    }

    /// An operation in this role. Only a put uses `value`.
    pub fn operation(self, value: Value) -> Operation {
        match self {
            Self::Put => Operation::Put(value),
            Self::Take => Operation::Take,
            Self::Look => Operation::Look,
            Self::Len => Operation::Len,
            Self::IsEmpty => Operation::IsEmpty,
        }
    }

    /// Whether the role is to leave the items as they are.
    pub(crate) fn is_read(self) -> bool {
        !matches!(self, Self::Put | Self::Take)
    }

    /// Whether the role asks about all the items, and not about the next one.
    pub(crate) fn is_tally(self) -> bool {
        matches!(self, Self::Len | Self::IsEmpty)
    }
}

impl Rules {
    /// The kata's name for the method in `role`.
    ///
    /// # Panics
    ///
    /// If the kata has no such method. No trace for the kata can call one.
    pub fn name(&self, role: Role) -> &str {
        &self.methods[&role]
    }

    /// `operation` as a learner reads it, such as `enqueue 1`.
    pub fn describe(&self, operation: Operation) -> String {
        let name = self.name(Role::of(operation));
        match operation {
            Operation::Put(value) => format!("{name} {value}"),
            _ => name.to_owned(),
        }
    }

    /// `value`, wrapped round to one that the answer can be given.
    pub fn fit(&self, value: Value) -> Value {
        let wrap =
            |promises: Promises| value.wrapping_sub(1).rem_euclid(promises.largest_value) + 1;
        self.leetcode.map_or(value, wrap)
    }

    /// The roles that the kata grades, of those that `keep` accepts.
    pub(crate) fn roles(&self, keep: impl Fn(Role) -> bool) -> Vec<Role> {
        let roles = self.methods.keys().copied();
        roles.filter(|&role| keep(role)).collect()
    }

    /// Whether the method in `role` may be called while `held` items are held.
    pub fn allows(&self, role: Role, held: usize) -> bool {
        let needs_item = matches!(role, Role::Take | Role::Look) && !self.reads_when_empty;
        self.methods.contains_key(&role) && (held > 0 || !needs_item)
    }
}
