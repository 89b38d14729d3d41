//! The far end of the wire, as the judge meets it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A process that has a harness and an answer in it. It starts when it is first sent something,
/// and again after it has ended.
pub trait Process: Send {
    /// Sends `bytes`, without waiting for them to be read.
    fn send(&mut self, bytes: Vec<u8>) -> Result<(), Stop>;

    /// Waits for more bytes. After an error, the process has ended.
    fn receive(&mut self) -> Result<Vec<u8>, Stop>;

    /// Ends the process, if it is running, and returns what the last one printed.
    fn end(&mut self) -> String;

    /// Gives the answer its full time again, for another round of checks.
    fn renew_time(&mut self);

    /// A second process with the same answer. It may stop once `is_unwanted` is set.
    fn another(&self, is_unwanted: Arc<AtomicBool>) -> Box<dyn Process>;

    /// What its harness can observe and afford.
    fn abilities(&self) -> Abilities {
        Abilities::FULL
    }
}

/// What a language's harness can observe and afford. The judge knows no more of a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    /// Whether a [`Footprint`](crate::Footprint) tells of the heap and the call stack.
    pub sees_memory: bool,
    /// The steps that it has time for on the workloads, with each move counted as 256. Past that,
    /// growth that is plain already is not followed to a larger size.
    pub workload_steps: u64,
}

impl Abilities {
    /// Those of compiled code.
    pub const FULL: Self = Self {
        sees_memory: true,
        workload_steps: u64::MAX,
    };
}

/// Why a process could not go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// Nothing was heard from it for this long.
    Stalled(Duration),
    /// All of its calls together took this long.
    OutOfTime(Duration),
    /// It overflowed a call stack of this many bytes.
    StackOverflow(usize),
    /// It asked for more than this many bytes of memory.
    OutOfMemory(usize),
    /// It ended, in the way described.
    Died(String),
    /// No fault of the answer's: it could not be run, for the reason given.
    Unavailable(String),
}
