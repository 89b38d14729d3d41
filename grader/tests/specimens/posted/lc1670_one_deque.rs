/*
 * @lc app=leetcode id=1670 lang=rust
 *
 * [1670] Design Front Middle Back Queue
 */

// @lc code=start
use std::collections::VecDeque;
struct FrontMiddleBackQueue { q: VecDeque<i32> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl FrontMiddleBackQueue {
    fn new() -> Self { Self { q: VecDeque::new() } }
    fn push_front(&mut self, val: i32) { self.q.push_front(val) }
    fn push_middle(&mut self, val: i32) { self.q.insert(self.q.len() / 2, val) }
    fn push_back(&mut self, val: i32) { self.q.push_back(val) }
    fn pop_front(&mut self) -> i32 { self.q.pop_front().unwrap_or(-1) }
    fn pop_middle(&mut self) -> i32 { self.q.remove(self.q.len().saturating_sub(1) / 2).unwrap_or(-1) }
    fn pop_back(&mut self) -> i32 { self.q.pop_back().unwrap_or(-1) }
}

/**
 * Your FrontMiddleBackQueue object will be instantiated and called as such:
 * let obj = FrontMiddleBackQueue::new();
 * obj.push_front(1);
 * let ret_2: i32 = obj.pop_back();
 */
// @lc code=end
fn main() {}
