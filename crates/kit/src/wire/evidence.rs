//! What the harness saw an answer do, beyond its replies.

use super::Value;

/// Where an answer kept its items during one trace. Every figure is a peak.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Custody {
    /// How many containers of each [`Kind`] held items at the same moment. Cells count as one.
    pub in_use: [u32; Kind::ALL.len()],
    /// Items that were in no container, between operations.
    pub outside_at_rest: u32,
    /// Items that were in no container, at any moment.
    pub outside_in_flight: u32,
    /// Entries in the containers beyond the number of items held, between operations.
    pub surplus: u32,
    /// The gravest thing that was done to one of the standard library's containers.
    pub misuse: Option<Misuse>,
    /// Nodes being dropped, each inside the last.
    pub deepest_drop: u32,
    /// Nodes that were still in memory after the instance was dropped.
    pub leaked_nodes: u32,
    /// Times that a lock was taken. This and the next are totals.
    pub locks: u32,
    /// Moves made while a lock was held.
    pub locked_moves: u32,
}

/// A kind of counted container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

impl Kind {
    /// Every kind, in order.
    pub const ALL: [Self; 5] = [
        Self::Stack,
        Self::Queue,
        Self::Slots,
        Self::Node,
        Self::List,
    ];
}

/// Something that happened to a cell or a lock, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// What happened. Empty at the end of an operation.
    pub text: String,
    /// The item that it happened to.
    pub item: Option<Value>,
    /// All the cells, afterwards. Empty if there have been none.
    pub picture: String,
}

/// A moment when more than one thread could have gone on.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The thread that did.
    pub taken: Value,
    /// The others.
    pub others: Vec<Value>,
    /// Whether the thread that was running could have gone on, so that a switch interrupts it.
    pub interrupts: bool,
    /// Whether that thread had just freed a lock, rather than being about to take one.
    pub after_release: bool,
}

/// A use of a standard container that a stack or a queue does not offer. Each has the line of the
/// answer where it happened, or zero. The mildest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misuse {
    /// Its entries were handed to code that is not counted. That may have been harmless.
    Escape(u32),
    /// An entry was reached away from the permitted end.
    Reach(u32),
    /// Entries only ever left by the wrong end, as from the other kind of container.
    WrongEnd(u32),
}

impl Custody {
    /// No item has been anywhere.
    pub const NONE: Self = Self {
        in_use: [0; Kind::ALL.len()],
        outside_at_rest: 0,
        outside_in_flight: 0,
        surplus: 0,
        misuse: None,
        deepest_drop: 0,
        leaked_nodes: 0,
        locks: 0,
        locked_moves: 0,
    };
}

/// One call of a container's method.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// The index of the operation that made the call.
    pub step: u32,
    /// Containers are numbered in the order that they first receive an entry. One that has
    /// received none has no number.
    pub container: Option<u32>,
    /// What the call did.
    pub action: Action,
}

/// What a call did to a container.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Added an entry.
    Push(End, Entry),
    /// Removed an entry.
    Pop(End),
    /// Changed nothing: a peek, a size, or a pop that found no entry.
    Read,
    /// Dropped the container, and the entries in it.
    Discard,
    /// What the [`Note`] with this index tells.
    Told(u32),
}

/// An end of a container. A stack's top is its back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The bottom of a stack, or where a queue's items leave.
    Front,
    /// The top of a stack, or where a queue's items join.
    Back,
}

impl End {
    /// The other end.
    pub fn opposite(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

/// What is known about something in a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// One of the items that the answer was given.
    Item(Value),
    /// A tuple of two items.
    Pair(Value, Value),
    /// A value of the answer's own type, which has room for an item.
    Wrapped,
    /// Something that cannot hold an item, such as an index.
    Other,
}

impl Entry {
    /// The item, or the first of a pair.
    pub fn item(self) -> Option<Value> {
        match self {
            Self::Item(item) | Self::Pair(item, _) => Some(item),
            Self::Wrapped | Self::Other => None,
        }
    }
}

impl std::fmt::Display for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Item(item) => write!(f, "{item}"),
            Self::Pair(first, second) => write!(f, "{first}/{second}"),
            Self::Wrapped | Self::Other => f.write_str("?"),
        }
    }
}
