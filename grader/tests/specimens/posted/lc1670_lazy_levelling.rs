//! # 1670. Design Front Middle Back Queue
//! https://leetcode.com/problems/design-front-middle-back-queue/
#![allow(dead_code)]

pub struct Solution;

use std::collections::VecDeque;
use std::cell::RefCell;
// the halves are levelled only when the middle is asked for
#[derive(Default)]
struct FrontMiddleBackQueue(RefCell<[VecDeque<i32>; 2]>);
impl FrontMiddleBackQueue {
    fn new() -> Self { Self::default() }
    fn level(&self, extra: usize) {
        let [a, b] = &mut *self.0.borrow_mut();
        let want = (a.len() + b.len() + extra) >> 1;
        while a.len() > want { b.push_front(a.pop_back().unwrap()); }
        if a.len() < want { let k = want - a.len(); a.extend(b.drain(..k)); }
    }
    fn push_front(&self, val: i32) { self.0.borrow_mut()[0].push_front(val) }
    fn push_middle(&self, val: i32) { self.level(0); self.0.borrow_mut()[0].push_back(val) }
    fn push_back(&self, val: i32) { self.0.borrow_mut()[1].push_back(val) }
    fn pop_front(&self) -> i32 { self.0.borrow_mut().iter_mut().find_map(|d| d.pop_front()).unwrap_or(-1) }
    fn pop_middle(&self) -> i32 { self.level(1); self.0.borrow_mut()[0].pop_back().unwrap_or(-1) }
    fn pop_back(&self) -> i32 { self.0.borrow_mut().iter_mut().rev().find_map(|d| d.pop_back()).unwrap_or(-1) }
}
