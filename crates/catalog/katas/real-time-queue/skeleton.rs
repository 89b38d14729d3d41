//! Build a queue whose every operation is O(1).
//!
//! Read the task with `kata show real-time-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// A first-in, first-out queue.
pub struct RealTimeQueue<T> {
    // You will need more.
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T: Clone> RealTimeQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        todo!()
    }

    /// Adds `item` at the back.
    pub fn enqueue(&mut self, item: T) {
        todo!()
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        todo!()
    }

    /// Shows the oldest item, and leaves it in the queue.
    pub fn peek(&self) -> Option<&T> {
        todo!()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }
}
