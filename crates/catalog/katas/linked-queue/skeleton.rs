//! Build a queue from linked nodes.
//!
//! Read the task with `kata show linked-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Node;

/// A first-in, first-out queue.
pub struct LinkedQueue<T> {
    head: Option<Node<T>>,
    tail: Option<Node<T>>,
}

impl<T> LinkedQueue<T> {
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

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        todo!()
    }
}
