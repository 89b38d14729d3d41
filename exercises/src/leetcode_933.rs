//! LeetCode 933: count the pings of the last 3,000 milliseconds.
//!
//! Read the task with `kata show leetcode-933`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A counter of the pings in a sliding window of time. The fields are yours to choose.
pub struct RecentCounter {}

impl RecentCounter {
    /// Makes a counter that has seen no ping.
    pub fn new() -> Self {
        todo!()
    }

    /// Records a ping at time `t`, and counts those from `t - 3000` to `t`, ends included.
    pub fn ping(&mut self, t: i32) -> i32 {
        todo!()
    }
}
