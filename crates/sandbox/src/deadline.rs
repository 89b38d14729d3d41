//! Waiting that ends at a set time, or when the caller changes its mind.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long a cancellation can go unnoticed.
pub(crate) const GLANCE: Duration = Duration::from_millis(20);

/// A switch that stops a check from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    switch: Arc<AtomicBool>,
    others: Vec<Arc<AtomicBool>>,
}

impl Cancel {
    /// Asks the work to stop.
    pub fn set(&self) {
        self.switch.store(true, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_set(&self) -> bool {
        let mut switches = iter::once(&self.switch).chain(&self.others);
        switches.any(|switch| switch.load(Ordering::Relaxed))
    }

    /// A switch that is set when this one is, or when `other` is.
    pub fn or(&self, other: Arc<AtomicBool>) -> Self {
        let mut both = self.clone();
        both.others.push(other);
        both
    }

    /// Waits for a message until `deadline`. A cancellation ends the wait as a timeout.
    pub(crate) fn receive<T>(
        &self,
        messages: &Receiver<T>,
        deadline: Instant,
    ) -> Result<T, RecvTimeoutError> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || self.is_set() {
                return Err(RecvTimeoutError::Timeout);
            }
            match messages.recv_timeout(left.min(GLANCE)) {
                Err(RecvTimeoutError::Timeout) => {}
                other => return other,
            }
        }
    }
}
