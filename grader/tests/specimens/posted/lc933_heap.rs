/*
 * @lc app=leetcode id=933 lang=rust
 *
 * [933] Number of Recent Calls
 */

// @lc code=start
use std::{cmp::Reverse, collections::BinaryHeap};
#[derive(Default)]
struct RecentCounter { h: BinaryHeap<Reverse<i32>> }
impl RecentCounter {
    fn new() -> Self { Default::default() }
    fn ping(&mut self, t: i32) -> i32 {
        self.h.push(Reverse(t));
        while self.h.peek().unwrap().0 < t - 3000 { self.h.pop(); }
        self.h.len() as i32
    }
}
// @lc code=end
