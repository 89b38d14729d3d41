//! LeetCode 146: build a cache that forgets the key that was used least recently.
//!
//! Read the task with `kata show leetcode-146`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A map with a fixed capacity. The fields are yours to choose.
pub struct LRUCache {}

impl LRUCache {
    /// Makes an empty cache with room for `capacity` keys.
    pub fn new(capacity: i32) -> Self {
        todo!()
    }

    /// Gives the value of `key`, which counts as a use, or -1 if it is absent.
    pub fn get(&mut self, key: i32) -> i32 {
        todo!()
    }

    /// Sets the value of `key`, which counts as a use.
    pub fn put(&mut self, key: i32, value: i32) {
        todo!()
    }
}
