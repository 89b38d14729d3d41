/*
 * @lc app=leetcode id=1670 lang=rust
 *
 * [1670] Design Front Middle Back Queue
 */

// @lc code=start
use std::collections::LinkedList;
#[derive(Default)]
struct FrontMiddleBackQueue { a: LinkedList<i32>, b: LinkedList<i32> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl FrontMiddleBackQueue {
    fn new() -> Self { Self::default() }
    fn fix(&mut self) {
        if self.a.len() > self.b.len() + 1 {
            let mut t = self.a.split_off(self.a.len() - 1);
            t.append(&mut self.b);
            self.b = t;
        } else if self.a.len() < self.b.len() { self.a.extend(self.b.pop_front()); }
    }
    fn push_front(&mut self, val: i32) { self.a.push_front(val); self.fix() }
    fn push_middle(&mut self, val: i32) {
        if self.a.len() > self.b.len() { self.b.push_front(self.a.pop_back().unwrap()); }
        self.a.push_back(val);
    }
    fn push_back(&mut self, val: i32) { self.b.push_back(val); self.fix() }
    fn pop_front(&mut self) -> i32 { let v = self.a.pop_front(); self.fix(); v.unwrap_or(-1) }
    fn pop_middle(&mut self) -> i32 { let v = self.a.pop_back(); self.fix(); v.unwrap_or(-1) }
    fn pop_back(&mut self) -> i32 { let v = self.b.pop_back().or_else(|| self.a.pop_back()); self.fix(); v.unwrap_or(-1) }
}

/**
 * Your FrontMiddleBackQueue object will be instantiated and called as such:
 * let obj = FrontMiddleBackQueue::new();
 * obj.push_front(1);
 * let ret_2: i32 = obj.pop_back();
 */
// @lc code=end
fn main() {}
