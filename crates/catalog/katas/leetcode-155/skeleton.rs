//! LeetCode 155: build a stack that can show its least value.
//!
//! Read the task with `kata show leetcode-155`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A last-in, first-out stack. The fields are yours to choose.
pub struct MinStack {}

impl MinStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `val` on top.
    pub fn push(&mut self, val: i32) {
        todo!()
    }

    /// Removes the newest value.
    pub fn pop(&mut self) {
        todo!()
    }

    /// Shows the newest value.
    pub fn top(&self) -> i32 {
        todo!()
    }

    /// Shows the least value.
    pub fn get_min(&self) -> i32 {
        todo!()
    }
}
