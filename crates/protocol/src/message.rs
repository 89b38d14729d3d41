//! The grader's request, and the harness's news of how a trace is getting on.

use std::ops::Range;

use crate::{Reply, Value};

/// Comes before some traces, each of which is to be performed on a new instance of the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Request {
    /// Whether what the answer prints is to reach standard error.
    pub print: bool,
    /// Whether to send each [`Message`] at once, so that a crash or a hang can be placed exactly.
    pub unbuffered: bool,
    /// How many traces follow. Each is performed as it arrives.
    pub traces: u64,
    /// If steps are to be reported: a trace ends after the call that takes them past this, counting
    /// even those that are free.
    pub step_budget: Option<u64>,
    /// Whether events only count as a step each, and are not sent. Nor are debug assertions checked.
    pub summed: bool,
    /// Whether to search the heap for items, which will have the [`SURVEYED_VALUES`].
    pub survey: bool,
    /// Whether the traces are to be drawn. If not, [`Read`](crate::Event::Read) may be left out.
    pub drawn: bool,
}

/// Values that nothing but an item is likely to have.
pub const SURVEYED_VALUES: Range<Value> = 0x5eed_1700..0x5eed_1700 + 64;

/// The memory that an instance used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    /// The bytes of heap that it held after its last call.
    pub heap: i64,
    /// How many items a survey then found outside the counted containers.
    pub items_elsewhere: u32,
    /// The bytes of call stack that dropping it took.
    pub drop_depth: u64,
    /// The steps of its whole life, with making it, dropping it, and those that are free.
    pub all_steps: u64,
}

/// News of the trace being performed.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The constructor returned.
    Created,
    /// The current call returned. The next becomes the current one.
    Returned {
        /// What it returned.
        reply: Reply,
    },
    /// The current call is about to return. Sent only if there is a budget of steps.
    Worked {
        /// The steps that it took.
        steps: u64,
    },
    /// The instance has been dropped. Sent only if there is a budget of steps.
    Used {
        /// What it used.
        footprint: Footprint,
    },
    /// Every call has returned, and the instance is about to be dropped.
    Dropping,
    /// The trace was cut short.
    Raised {
        /// By what.
        raised: Raised,
    },
    /// The trace is over.
    Ended,
    /// Another thread has taken over.
    Switched {
        /// The index of the call that is now the current one.
        call: u32,
    },
    /// More than one thread could have gone on.
    Chose {
        /// Which did.
        choice: Choice,
    },
    /// The answer gave some text, as when its task is to write traces.
    Wrote {
        /// The text.
        text: String,
    },
}

/// A panic or an exception.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Raised {
    /// What it stands for.
    pub kind: RaisedKind,
    /// Its message, cut short if long.
    pub message: String,
    /// The line that it came from.
    pub line: u32,
    /// Whether that line is in the answer's file.
    pub is_in_answer: bool,
}

/// What a panic or an exception stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RaisedKind {
    /// Something went wrong.
    #[default]
    Error,
    /// The method has not been written yet.
    Unfinished,
    /// A thread waited for a lock that would never be free.
    Deadlock,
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
