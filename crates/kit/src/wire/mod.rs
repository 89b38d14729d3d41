//! What the grader and an answer's process say to each other.
//!
//! The grader sends a [`Request`]. For each trace after it the process makes a new instance of the
//! answer and sends [`Message`]s. Expected replies never cross the wire.

mod codec;
mod evidence;

use std::fmt::{self, Display, Formatter};

pub use codec::Wire;
pub use evidence::{Action, Choice, Custody, End, Entry, Event, Kind, Misuse, Note};

/// What the answer's file is called in the compiler's messages and in panics.
pub const ANSWER_FILE: &str = "kata-answer.rs";

/// The exit code of a process that stopped an operation for making too many container calls.
pub const RUNAWAY_EXIT_CODE: i32 = 86;

/// The most heap memory that an answer may hold at once, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;

/// The size of the call stack that an answer runs on, in bytes.
pub const CALL_STACK_LIMIT: usize = 8 << 20;

/// The capacity of a bounded queue, when its trace does not begin by giving one.
pub const DEFAULT_CAPACITY: Value = 4;

/// The message of the panic that ends a wait for a lock that will never be free.
pub const DEADLOCK: &str =
    "deadlock: this lock is held by this very thread, or by one that waits for it";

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
    /// Asks whether there is no room.
    IsFull,
    /// Shows the least item.
    Min,
    /// Pours one stack into the other.
    Pour,
    /// Gives the constructor a capacity. It comes first, or not at all.
    Capacity(Value),
    /// Keeps this version of a persistent queue.
    Keep,
    /// Goes back to the version that was kept.
    Restore,
    /// The operations up to the next `Thread` or `Turn` belong to the thread with this number.
    Thread(Value),
    /// The threads run together. A row of turns says which goes on, each time that there is a choice.
    Turn(Value),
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
    /// `Ok`, or the item that there was no room for.
    Refused(Option<Value>),
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done => Ok(()),
            Self::Item(Some(item)) => item.fmt(f),
            Self::Item(None) => f.write_str("None"),
            Self::Count(count) => count.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Refused(None) => f.write_str("Ok"),
            Self::Refused(Some(item)) => write!(f, "Err({item})"),
        }
    }
}

/// Comes before some traces, each of which is to be performed on a new instance of the answer.
#[derive(Debug, PartialEq)]
pub struct Request {
    /// How to perform them.
    pub options: Options,
    /// Whether to send each message at once, so that a crash or a hang can be placed exactly.
    pub unbuffered: bool,
    /// How many follow. Each is performed as it arrives.
    pub traces: u64,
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
    /// What the [`Action::Told`] events refer to.
    pub notes: Vec<Note>,
    /// Each time that more than one thread could have gone on.
    pub choices: Vec<Choice>,
    /// The traces that the answer wrote, if that is its task.
    pub written: Vec<String>,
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
