//! LeetCode 641: build a double-ended queue with a fixed capacity.
//!
//! Read the task with `kata show leetcode-641`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A double-ended queue with a fixed capacity. The fields are yours to choose.
pub struct MyCircularDeque {}

impl MyCircularDeque {
    /// Makes an empty deque with room for `k` values.
    pub fn new(k: i32) -> Self {
        todo!()
    }

    /// Adds `value` at the front, and tells whether there was room.
    pub fn insert_front(&mut self, value: i32) -> bool {
        todo!()
    }

    /// Adds `value` at the back, and tells whether there was room.
    pub fn insert_last(&mut self, value: i32) -> bool {
        todo!()
    }

    /// Removes the first value, and tells whether there was one.
    pub fn delete_front(&mut self) -> bool {
        todo!()
    }

    /// Removes the last value, and tells whether there was one.
    pub fn delete_last(&mut self) -> bool {
        todo!()
    }

    /// Shows the first value, or -1 if there is none.
    pub fn get_front(&self) -> i32 {
        todo!()
    }

    /// Shows the last value, or -1 if there is none.
    pub fn get_rear(&self) -> i32 {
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
