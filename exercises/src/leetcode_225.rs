//! LeetCode 225: build a stack from queues.
//!
//! Read the task with `kata show leetcode-225`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A last-in, first-out stack. The fields are yours to choose.
pub struct MyStack {}

impl MyStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `x` on top.
    pub fn push(&mut self, x: i32) {
        todo!()
    }

    /// Removes the newest item.
    pub fn pop(&mut self) -> i32 {
        todo!()
    }

    /// Shows the newest item, and leaves it where it is.
    pub fn top(&mut self) -> i32 {
        todo!()
    }

    /// Tells whether there are no items.
    pub fn empty(&self) -> bool {
        todo!()
    }
}
