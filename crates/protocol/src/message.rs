//! The grader's request, and the harness's news of how a trace is getting on.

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
