//! A consumer that takes the producer's whole buffer at once.
//!
//! This is the two-stack queue's bargain, with locks in place of moves: one costly step serves a
//! whole batch. And the same rule holds. Refill only when the batch has run out, or newer items
//! would overtake older ones.

use std::mem;
use std::sync::Arc;

use kata_kit::{Lock, Queue};

/// The receiving end of a producer's buffer.
pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
    /// Older than anything in the buffer, and ours alone.
    batch: Queue<T>,
}

impl<T> Consumer<T> {
    /// Makes a consumer for `buffer`, to which the producer adds.
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        Self {
            buffer,
            batch: Queue::new(),
        }
    }

    /// Removes the oldest item.
    pub fn receive(&mut self) -> Option<T> {
        if self.batch.is_empty() {
            // The lock is held for O(1), however many items there are.
            mem::swap(&mut self.batch, &mut self.buffer.lock());
        }
        self.batch.dequeue()
    }
}
