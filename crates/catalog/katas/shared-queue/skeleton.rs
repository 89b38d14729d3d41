//! Build a two-stack queue that threads can share.
//!
//! Read the task with `kata show shared-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::{Lock, Stack};

/// A first-in, first-out queue that threads can share.
pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
}

impl<T> SharedQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        todo!()
    }

    /// Adds `item` at the back.
    pub fn enqueue(&self, item: T) {
        todo!()
    }

    /// Removes the oldest item.
    pub fn dequeue(&self) -> Option<T> {
        todo!()
    }
}
