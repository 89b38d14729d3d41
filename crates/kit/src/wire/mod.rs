//! What the grader and an answer's process say to each other.
//!
//! The grader sends a [`Request`]. For each trace in it the process makes a new instance of the
//! answer and sends [`Message`]s. Expected replies never cross the wire.

mod codec;

use std::fmt::{self, Display, Formatter};

pub use codec::Wire;

/// What the answer's file is called in the compiler's messages and in panics.
pub const ANSWER_FILE: &str = "kata-answer.rs";

/// The exit code of a process that stopped an operation for making too many container calls.
pub const RUNAWAY_EXIT_CODE: i32 = 86;

/// The most heap memory that an answer may hold at once, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;

/// The size of the call stack that an answer runs on, in bytes.
pub const CALL_STACK_LIMIT: usize = 8 << 20;

/// What an item is worth. Equal values make equal items.
pub type Value = i32;

/// One call of a method, named for its purpose so that queues and stacks can share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Adds an item: `enqueue` or `push`.
    Put(Value),
    /// Removes the next item: `dequeue` or `pop`.
    Take,
    /// Shows the next item: `peek` or `top`.
    Look,
    /// Counts the items.
    Len,
    /// Asks whether there are none.
    IsEmpty,
}

/// What a method returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Nothing.
    Done,
    /// An item, or `None`.
    Item(Option<Value>),
    /// A number of items.
    Count(u64),
    /// Yes or no.
    Flag(bool),
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done => Ok(()),
            Self::Item(Some(item)) => item.fmt(f),
            Self::Item(None) => f.write_str("None"),
            Self::Count(count) => count.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}

/// Traces to perform, each on a new instance of the answer.
#[derive(Debug, PartialEq)]
pub struct Request {
    /// How to perform them.
    pub options: Options,
    /// Whether to send each message at once, so that a crash or a hang can be placed exactly.
    pub unbuffered: bool,
    /// The traces.
    pub traces: Vec<Vec<Operation>>,
}

/// How to perform traces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// Whether to report every [`Event`].
    pub record: bool,
    /// Whether `println!` and its relatives print.
    pub print: bool,
    /// A trace stops after the operation that takes its moves past this.
    pub move_budget: Option<u64>,
}

/// News about the trace being performed.
#[derive(Debug, PartialEq)]
pub enum Message {
    /// The answer's constructor returned.
    Created,
    /// An operation returned.
    Step(Step),
    /// The trace is over.
    Ended(Outcome),
}

/// What one operation returned and cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// What it returned.
    pub reply: Reply,
    /// How many moves it made.
    pub moves: u64,
}

/// What is known once a trace is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The panic that ended it, if one did.
    pub panic: Option<Panic>,
    /// Where the answer kept its items.
    pub custody: Custody,
    /// Every container call, if they were to be recorded and were not too many.
    pub events: Vec<Event>,
}

/// A panic in the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panic {
    /// Its message, cut short if long.
    pub message: String,
    /// The file that it came from.
    pub file: String,
    /// The line in that file.
    pub line: u32,
}

/// Where an answer kept its items during one trace. Every figure is a peak.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Custody {
    /// Stacks that held items at the same moment.
    pub stacks: u32,
    /// Queues that held items at the same moment.
    pub queues: u32,
    /// Items that were in no container, between operations.
    pub outside_at_rest: u32,
    /// Items that were in no container, at any moment.
    pub outside_in_flight: u32,
    /// Entries in the containers beyond the number of items held, between operations.
    pub surplus: u32,
    /// The gravest thing that was done to one of the standard library's containers.
    pub misuse: Option<Misuse>,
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
        stacks: 0,
        queues: 0,
        outside_at_rest: 0,
        outside_in_flight: 0,
        surplus: 0,
        misuse: None,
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
    /// A value of the answer's own type, which has room for an item.
    Wrapped,
    /// Something that cannot hold an item, such as an index.
    Other,
}
