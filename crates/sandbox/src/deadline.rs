//! The time that processes are given, and the reasons to stop waiting for one.

use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{error, io};

/// An amount of time for processes to use up. Time in which they are kept from running is free.
///
/// Clones draw on the same amount, so several processes in turn can share one deadline.
#[derive(Clone, Debug)]
pub struct Deadline(Arc<Mutex<Duration>>);

impl Deadline {
    /// A deadline that passes once `time` has been used.
    pub fn after(time: Duration) -> Self {
        Self(Arc::new(Mutex::new(time)))
    }

    /// A separate deadline with as much time left, for a process that runs alongside.
    pub fn fork(&self) -> Self {
        Self::after(*self.left())
    }

    /// Gives it `time` more, unless it has passed.
    pub fn extend(&self, time: Duration) {
        let mut left = self.left();
        if !left.is_zero() {
            *left += time;
        }
    }

    /// Leaves it `time`, whatever has been used.
    pub fn renew(&self, time: Duration) {
        *self.left() = time;
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.left().is_zero()
    }

    pub(crate) fn spend(&self, time: Duration) {
        let mut left = self.left();
        *left = left.saturating_sub(time);
    }

    fn left(&self) -> MutexGuard<'_, Duration> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Why the grader stopped waiting for a process. It travels in an [`io::Error`] of kind `TimedOut`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutoff {
    /// It sent nothing for [`STALL`](crate::limits::STALL).
    Stalled,
    /// Its [`Deadline`] passed.
    OutOfTime,
    /// It was kept from running for so long that nothing can be said about it.
    Starved,
    /// Its work is no longer wanted.
    Cancelled,
}

impl Cutoff {
    /// The cutoff that `error` carries, if any.
    pub fn of(error: &io::Error) -> Option<Self> {
        error.get_ref()?.downcast_ref().copied()
    }
}

impl From<Cutoff> for io::Error {
    fn from(cutoff: Cutoff) -> Self {
        Self::new(io::ErrorKind::TimedOut, cutoff)
    }
}

impl Display for Cutoff {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stalled => "the process stalled",
            Self::OutOfTime => "the process ran out of time",
            Self::Starved => "the process was stopped, or the machine is overloaded",
            Self::Cancelled => "the check was cancelled",
        })
    }
}

impl error::Error for Cutoff {}
