//! LeetCode 622: build a queue with a fixed capacity.
//!
//! Read the task with `kata show leetcode-622`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A first-in, first-out queue with a fixed capacity. The fields are yours to choose.
pub struct MyCircularQueue {}

impl MyCircularQueue {
    /// Makes an empty queue with room for `k` values.
    pub fn new(k: i32) -> Self {
        todo!()
    }

    /// Adds `value` at the back, and tells whether there was room.
    pub fn en_queue(&mut self, value: i32) -> bool {
        todo!()
    }

    /// Removes the oldest value, and tells whether there was one.
    pub fn de_queue(&mut self) -> bool {
        todo!()
    }

    /// Shows the oldest value, or -1 if there is none.
    pub fn front(&self) -> i32 {
        todo!()
    }

    /// Shows the newest value, or -1 if there is none.
    pub fn rear(&self) -> i32 {
        todo!()
    }

    /// Tells whether there are no values.
    pub fn is_empty(&self) -> bool {
        todo!()
    }

    /// Tells whether there is no room.
    pub fn is_full(&self) -> bool {
        todo!()
    }
}
