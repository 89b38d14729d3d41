//! LeetCode 1670: build a queue with a front, a middle and a back.
//!
//! Read the task with `kata show leetcode-1670`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A queue that can be worked at either end, or in the middle. The fields are yours to choose.
pub struct FrontMiddleBackQueue {}

impl FrontMiddleBackQueue {
    /// Makes an empty queue.
    pub fn new() -> Self {
        todo!()
    }

    /// Adds `val` at the front.
    pub fn push_front(&mut self, val: i32) {
        todo!()
    }

    /// Adds `val` in the middle. Of two middle places, it takes the one nearer the front.
    pub fn push_middle(&mut self, val: i32) {
        todo!()
    }

    /// Adds `val` at the back.
    pub fn push_back(&mut self, val: i32) {
        todo!()
    }

    /// Removes the first value, or gives -1 if there is none.
    pub fn pop_front(&mut self) -> i32 {
        todo!()
    }

    /// Removes the middle value, or gives -1. Of two, it takes the one nearer the front.
    pub fn pop_middle(&mut self) -> i32 {
        todo!()
    }

    /// Removes the last value, or gives -1 if there is none.
    pub fn pop_back(&mut self) -> i32 {
        todo!()
    }
}
