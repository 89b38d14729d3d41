//! What the grader and an answer's process say to each other. `docs/protocol.md` describes it.
//!
//! The grader sends a [`Request`] and then some traces of [`Call`]s. The harness performs each on
//! a new instance of the answer, and sends [`Message`]s and [`Event`]s. Expected replies never
//! cross the wire.
//!
//! This crate never knows any kata, and has no dependencies, since it is built into every answer.
//! It serves the grader only, and may change in any release.

mod call;
mod codec;
mod event;
mod message;
mod process;

pub use call::{Call, Reply, Trace, Value};
pub use codec::{Inbox, Unreadable, Wire};
pub use event::{End, Entry, Event, Kind, Place, Touch};
pub use message::{Choice, Footprint, Message, Raised, RaisedKind, Request, SURVEYED_VALUES};
pub use process::{Abilities, Process, Stop};

/// The text of this crate, as paths under `src` with their text.
#[cfg(feature = "sources")]
pub const SOURCES: &[(&str, &str)] = &[
    ("call.rs", include_str!("call.rs")),
    ("codec.rs", include_str!("codec.rs")),
    ("event.rs", include_str!("event.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("message.rs", include_str!("message.rs")),
    ("process.rs", include_str!("process.rs")),
];
