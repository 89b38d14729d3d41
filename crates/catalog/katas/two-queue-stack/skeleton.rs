//! Build a stack from two queues.
//!
//! Read the task with `kata show two-queue-stack`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Queue;

/// A last-in, first-out stack.
pub struct TwoQueueStack<T> {
    items: Queue<T>,
    spare: Queue<T>,
}

impl<T> TwoQueueStack<T> {
    /// Makes an empty stack.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `item` on top.
    pub fn push(&mut self, item: T) {
        todo!()
    }

    /// Removes the newest item.
    pub fn pop(&mut self) -> Option<T> {
        todo!()
    }

    /// Shows the newest item, and leaves it on the stack.
    pub fn top(&self) -> Option<&T> {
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
