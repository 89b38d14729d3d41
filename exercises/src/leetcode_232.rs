//! LeetCode 232: build a queue from stacks.
//!
//! Read the task with `kata show leetcode-232`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A first-in, first-out queue. The fields are yours to choose.
pub struct MyQueue {}

impl MyQueue {
    /// Makes an empty queue.
    pub fn new() -> Self {
        todo!()
    }

    /// Adds `x` at the back.
    pub fn push(&mut self, x: i32) {
        todo!()
    }

    /// Removes the oldest item.
    pub fn pop(&mut self) -> i32 {
        todo!()
    }

    /// Shows the oldest item, and leaves it where it is.
    pub fn peek(&mut self) -> i32 {
        todo!()
    }

    /// Tells whether there are no items.
    pub fn empty(&self) -> bool {
        todo!()
    }
}
