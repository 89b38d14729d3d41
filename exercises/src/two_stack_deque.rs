//! Build a double-ended queue from stacks.
//!
//! Read the task with `kata show two-stack-deque`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// A queue that can be worked at either end.
pub struct TwoStackDeque<T> {
    front: Stack<T>,
    back: Stack<T>,
}

impl<T> TwoStackDeque<T> {
    /// Makes an empty deque.
    pub fn new() -> Self {
        todo!()
    }

    /// Adds `item` at the front.
    pub fn push_front(&mut self, item: T) {
        todo!()
    }

    /// Adds `item` at the back.
    pub fn push_back(&mut self, item: T) {
        todo!()
    }

    /// Removes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        todo!()
    }

    /// Removes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        todo!()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }
}
