//! LeetCode 933: count the recent pings.
//!
//! Time only rises, so a ping that is too old now is too old for ever, and pings grow old in the
//! order in which they came. That makes the window a queue. One call may drop many pings, but each
//! is dropped once, so the cost is amortised O(1).

use std::collections::VecDeque;

/// The greatest age, in milliseconds, at which a ping still counts.
const WINDOW: i32 = 3000;

/// A counter of the pings in a sliding window of time.
pub struct RecentCounter {
    /// The times in the window, oldest first.
    pings: VecDeque<i32>,
}

impl RecentCounter {
    /// Makes a counter that has seen no ping.
    pub fn new() -> Self {
        Self {
            pings: VecDeque::new(),
        }
    }

    /// Records a ping at time `t`, and counts those from `t - 3000` to `t`, ends included.
    pub fn ping(&mut self, t: i32) -> i32 {
        assert!(self.pings.back().is_none_or(|&last| last < t), "time rises");
        self.pings.push_back(t);
        // The new ping stays, so the queue never runs out.
        while self.pings[0] < t - WINDOW {
            self.pings.pop_front();
        }
        self.pings.len() as i32
    }
}
