//! LeetCode 895: build a stack that pops its most frequent value.
//!
//! Read the task with `kata show leetcode-895`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A stack that gives its most frequent value first, and the newest of those. The fields are yours to choose.
pub struct FreqStack {}

impl FreqStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `val` on top.
    pub fn push(&mut self, val: i32) {
        todo!()
    }

    /// Removes the most frequent value. Of several, it takes the one nearest the top.
    pub fn pop(&mut self) -> i32 {
        todo!()
    }
}
