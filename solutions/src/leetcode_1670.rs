//! LeetCode 1670: a queue with a front, a middle and a back.
//!
//! A deque is cheap only at its ends, so the queue is cut in two, and the middle is where the
//! halves meet. An operation changes one half by one value, so moving one value across is always
//! enough to even them again.

use std::collections::VecDeque;

/// A queue that can be worked at either end, or in the middle.
pub struct FrontMiddleBackQueue {
    /// As long as `back`, or one longer. So its last value is the middle.
    front: VecDeque<i32>,
    back: VecDeque<i32>,
}

impl FrontMiddleBackQueue {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            front: VecDeque::new(),
            back: VecDeque::new(),
        }
    }

    /// Adds `val` at the front.
    pub fn push_front(&mut self, val: i32) {
        self.front.push_front(val);
        self.balance();
    }

    /// Adds `val` in the middle. Of two middle places, it takes the one nearer the front.
    pub fn push_middle(&mut self, val: i32) {
        if self.front.len() > self.back.len() {
            self.shift_back();
        }
        self.front.push_back(val);
    }

    /// Adds `val` at the back.
    pub fn push_back(&mut self, val: i32) {
        self.back.push_back(val);
        self.balance();
    }

    /// Removes the first value, or gives -1 if there is none.
    pub fn pop_front(&mut self) -> i32 {
        let val = self.front.pop_front();
        self.balance();
        val.unwrap_or(-1)
    }

    /// Removes the middle value, or gives -1. Of two, it takes the one nearer the front.
    pub fn pop_middle(&mut self) -> i32 {
        let val = self.front.pop_back();
        self.balance();
        val.unwrap_or(-1)
    }

    /// Removes the last value, or gives -1 if there is none.
    pub fn pop_back(&mut self) -> i32 {
        // A lone value is in the front half.
        let val = self.back.pop_back().or_else(|| self.front.pop_back());
        self.balance();
        val.unwrap_or(-1)
    }

    fn balance(&mut self) {
        if self.front.len() < self.back.len() {
            self.front.extend(self.back.pop_front());
        } else if self.front.len() > self.back.len() + 1 {
            self.shift_back();
        }
    }

    /// Moves one value from the front half to the back half.
    fn shift_back(&mut self) {
        let val = self.front.pop_back().expect("the front half is the longer");
        self.back.push_front(val);
    }
}
