//! Add `is_empty`, and reply `None` when there is nothing to give.
//!
//! Start from your answer to `size`: `kata next` brings it here.
//! Read the task with `kata show empty-handling`.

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

    /// Shows the oldest item, and leaves it in the queue.
    pub fn peek(&mut self) -> Option<&T> {
        todo!()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        todo!()
    }
}
