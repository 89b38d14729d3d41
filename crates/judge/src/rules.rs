//! What a kata asks of an answer.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::diagnosis::Sign;
use crate::{Kind, Mistake, Operation, Role, TwistName, Value};

/// The rules of one kata, as its metadata states them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    /// What the answer must behave as.
    pub builds: Structure,
    /// What it must keep its items in.
    #[serde(with = "KindName")]
    pub from: Kind,
    /// How many of those may hold items at once.
    pub at_most: u32,
    /// How its moves may grow.
    pub bound: Bound,
    /// The usual design's moves for each item. Left out, it is that of two stacks or of one queue.
    pub par: Option<f64>,
    /// What it may do with an item.
    #[serde(default)]
    pub items: Items,
    /// Whether it is ever asked to take or look while empty.
    pub reads_when_empty: bool,
    /// Present for a LeetCode problem, whose answer uses `std`'s containers and bare numbers.
    pub leetcode: Option<Promises>,
    /// The module that checks whatever is new in the kata.
    pub twist: Option<TwistName>,
    /// The mistake to name when it is too slow, in place of those of the core katas.
    pub(crate) slow: Option<Mistake>,
    /// How to recognise the kata's own mistakes, in order of precedence.
    #[serde(default)]
    pub(crate) signs: Vec<Sign>,
    /// Headings for its two stacks, in place of "inbox" and "outbox".
    pub(crate) columns: Option<[String; 2]>,
    /// The name of each operation that its traces may have.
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

/// What the moves are held to, as the number of items grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bound {
    /// The average for an operation stays level.
    Amortised,
    /// It grows in proportion, at most.
    Linear,
    /// The costliest operation stays level.
    WorstCase,
    /// The total is never over par.
    Par,
}

/// What an answer may do with an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Items {
    /// Copy it.
    #[default]
    Copy,
    /// Clone it, and keep as many clones in its containers as it likes.
    Clone,
    /// Only move it.
    Unique,
}

#[derive(Deserialize)]
#[serde(remote = "Kind", rename_all = "kebab-case")]
enum KindName {
    Stack,
    Queue,
    Slots,
    Node,
    List,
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
        match Role::split(operation) {
            (role, Some(argument)) => format!("{} {argument}", self.name(role)),
            (role, None) => self.name(role).to_owned(),
        }
    }

    /// Whether the kata has every operation in `trace`.
    pub fn offers(&self, trace: &[Operation]) -> bool {
        trace.iter().all(|&it| self.has(Role::of(it)))
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.methods.contains_key(&role)
    }

    /// The mistakes that the kata's metadata names.
    pub fn own_mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.signs.iter().map(|sign| sign.mistake).chain(self.slow)
    }

    /// `value`, wrapped round to one that the answer can be given.
    pub fn fit(&self, value: Value) -> Value {
        let wrap =
            |promises: Promises| value.wrapping_sub(1).rem_euclid(promises.largest_value) + 1;
        self.leetcode.map_or(value, wrap)
    }

    /// The roles of the kata's methods, of those that `keep` accepts.
    pub(crate) fn roles(&self, keep: impl Fn(Role) -> bool) -> Vec<Role> {
        let roles = self.methods.keys().copied();
        roles
            .filter(|&role| role.is_method() && keep(role))
            .collect()
    }

    /// Whether the method in `role` may be called while `held` items are held.
    pub fn allows(&self, role: Role, held: usize) -> bool {
        let needs_item = matches!(role, Role::Take | Role::Look) && !self.reads_when_empty;
        self.has(role) && (held > 0 || !needs_item)
    }
}
