//! Build a queue from two stacks.
//!
//! Read the task with `kata show two-stack-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// A first-in, first-out queue.
pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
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
}
