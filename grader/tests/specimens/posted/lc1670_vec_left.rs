//! # 1670. Design Front Middle Back Queue
//! https://leetcode.com/problems/design-front-middle-back-queue/
#![allow(dead_code)]

use std::collections::VecDeque;
struct FrontMiddleBackQueue { a: Vec<i32>, b: VecDeque<i32> }
impl FrontMiddleBackQueue {
    fn new() -> Self { Self { a: vec![], b: VecDeque::new() } }
    fn fix(&mut self) {
        if self.a.len() > self.b.len() { self.b.push_front(self.a.pop().unwrap()); }
        if self.b.len() > self.a.len() + 1 { self.a.push(self.b.pop_front().unwrap()); }
    }
    fn push_front(&mut self, val: i32) { self.a.splice(..0, [val]); self.fix() }
    fn push_middle(&mut self, val: i32) { self.a.push(val); self.fix() }
    fn push_back(&mut self, val: i32) { self.b.push_back(val); self.fix() }
    fn pop_front(&mut self) -> i32 { let v = if self.a.is_empty() { self.b.pop_front().unwrap_or(-1) } else { self.a.remove(0) }; self.fix(); v }
    fn pop_middle(&mut self) -> i32 { (if self.a.len() == self.b.len() { self.a.pop() } else { self.b.pop_front() }).unwrap_or(-1) }
    fn pop_back(&mut self) -> i32 { let v = self.b.pop_back(); self.fix(); v.unwrap_or(-1) }
}
