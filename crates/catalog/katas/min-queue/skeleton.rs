//! Build a queue that can show its least item.
//!
//! Read the task with `kata show min-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// A first-in, first-out queue.
pub struct MinQueue<T> {
    // Change the type of the entries if you need to.
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T: Ord + Clone> MinQueue<T> {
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

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }

    /// Shows the least item.
    pub fn min(&self) -> Option<&T> {
        todo!()
    }
}
