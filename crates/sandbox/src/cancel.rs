//! Stopping work when the caller changes its mind.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
}
