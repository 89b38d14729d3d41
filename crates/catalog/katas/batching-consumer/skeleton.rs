//! Take a producer's items with few locks.
//!
//! Read the task with `kata show batching-consumer`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use std::sync::Arc;

use kata_kit::{Lock, Queue};

/// The receiving end of a producer's buffer.
pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
}

impl<T> Consumer<T> {
    /// Makes a consumer for `buffer`, to which the producer adds.
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        todo!()
    }

    /// Removes the oldest item.
    pub fn receive(&mut self) -> Option<T> {
        todo!()
    }
}
