//! What a kata asks of an answer.

use serde::Deserialize;

use crate::{Call, Methods, Mistake, NamedCheck, Probe, Search, Structure, Tag, Type, Value};

/// The rules of one kata. It has only those that it declares.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// What its traces are made of.
    pub methods: Methods,
    /// The built-in model that gives the expected replies. Without one, the solution does.
    pub model: Option<Structure>,
    /// Whether the model is ever asked to take or look while empty.
    pub reads_when_empty: bool,
    /// Where the items must be kept.
    pub containers: Option<Containers>,
    /// How the cost may grow.
    pub bound: Option<Bound>,
    /// The usual design's moves for each item. Left out, it is that of two stacks or of one queue.
    pub par: Option<f64>,
    /// Replies are judged on this many calls at most. Longer traces only measure cost.
    pub judged_calls: Option<usize>,
    /// A check that the others do not make.
    pub check: Option<NamedCheck>,
    /// The mistake to name when it is too slow, in place of those of two stacks or one queue.
    pub slow: Option<Mistake>,
    /// If there are any, that is named only when one of the methods with these numbers is at fault.
    pub slow_in: Vec<u8>,
    /// How to recognise the kata's own mistakes, in order of precedence.
    pub probes: Vec<Probe>,
    /// The numbers at which behaviour changes, for arguments and the gaps between them to meet.
    pub edges: Vec<Value>,
    /// More short traces to try.
    pub searches: Vec<Search>,
}

/// Where an answer must keep its items.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Containers {
    /// In what.
    pub kind: Container,
    /// How many of those may hold items at once.
    pub at_most: u32,
    /// Whether they are the language's own, which are judged by how they are used.
    #[serde(default)]
    pub standard: bool,
    /// What it may do with an item.
    #[serde(default)]
    pub items: Items,
    /// Headings for its two stacks, in place of "inbox" and "outbox".
    pub columns: Option<[String; 2]>,
}

/// A kind of place to keep items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Container {
    /// Entries join and leave at one end.
    Stack,
    /// They join at one end, and leave at the other.
    Queue,
    /// A fixed row of slots.
    Slots,
    /// Linked nodes.
    Node,
    /// Immutable lists and streams.
    List,
}

impl Container {
    pub(crate) const ALL: [Self; 5] = [
        Self::Stack,
        Self::Queue,
        Self::Slots,
        Self::Node,
        Self::List,
    ];

    /// Whether it has ends, and so is drawn as a column of entries.
    pub fn has_ends(self) -> bool {
        matches!(self, Self::Stack | Self::Queue)
    }
}

/// What the cost is held to, as the number of items grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The average for an operation stays level.
    Amortised,
    /// It grows as log n, at most.
    Logarithmic,
    /// It grows in proportion, at most.
    Linear,
    /// The costliest operation stays level.
    WorstCase,
    /// The total is never over par.
    Par,
    /// The average grows no faster than the solution's does on the same calls.
    Solution,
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

impl Rules {
    /// The name of the method that `call` calls.
    pub fn name(&self, call: &Call) -> &str {
        &self.methods.of(call).name
    }

    /// `call` as a learner reads it, such as `enqueue 1`.
    pub fn describe(&self, call: &Call) -> String {
        let method = self.methods.of(call);
        let mut text = method.name.clone();
        for (argument, &value) in method.arguments.iter().zip(call.arguments()) {
            text += &match argument.kind {
                Type::Bool => format!(" {}", value != 0),
                _ => format!(" {value}"),
            };
        }
        text
    }

    /// Whether there are workloads on which to hold an answer to a bound.
    pub fn is_measured(&self) -> bool {
        self.bound.is_some() && (self.model.is_none() || self.methods.has(Tag::Take))
    }

    /// The kind of container that the items must be in.
    pub fn container(&self) -> Option<Container> {
        self.containers.as_ref().map(|containers| containers.kind)
    }

    /// Whether the items are kept in the language's own containers, which are judged by their use.
    pub fn has_standard_containers(&self) -> bool {
        (self.containers.as_ref()).is_some_and(|containers| containers.standard)
    }

    /// What the answer may do with an item.
    pub fn items(&self) -> Items {
        (self.containers.as_ref()).map_or(Items::Copy, |containers| containers.items)
    }

    /// The mistakes that the kata's own data names.
    pub fn own_mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.probes
            .iter()
            .map(|probe| probe.mistake)
            .chain(self.slow)
    }

    /// Whether a reply to a trace of `len` calls is held against the answer.
    pub(crate) fn judges(&self, len: usize) -> bool {
        self.judged_calls.is_none_or(|most| len <= most)
    }
}
