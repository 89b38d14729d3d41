//! # 155. Min Stack
//! https://leetcode.com/problems/min-stack/
#![allow(dead_code)]

use std::cell::RefCell;
struct MinStack { data: RefCell<Vec<i32>>, mins: RefCell<Vec<(i32, u32)>> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MinStack {
    fn new() -> Self { Self { data: RefCell::new(vec![]), mins: RefCell::new(vec![]) } }
    fn push(&self, val: i32) {
        self.data.borrow_mut().push(val);
        let mut m = self.mins.borrow_mut();
        match m.last_mut() { Some(l) if l.0 <= val => l.1 += 1, _ => m.push((val, 1)) }
    }
    fn pop(&self) {
        self.data.borrow_mut().pop();
        let mut m = self.mins.borrow_mut();
        let (v, c) = m.pop().unwrap();
        if c > 1 { m.push((v, c - 1)); }
    }
    fn top(&self) -> i32 { *self.data.borrow().last().unwrap() }
    fn get_min(&self) -> i32 { self.mins.borrow().last().unwrap().0 }
}

/**
 * Your MinStack object will be instantiated and called as such:
 * let obj = MinStack::new();
 * obj.push(-2);
 * let ret_2: i32 = obj.get_min();
 */
fn main() {}
