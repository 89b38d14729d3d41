#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
struct MyCircularQueue { b: Vec<i32>, h: usize, t: usize }
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { b: vec![-1; k as usize], h: 0, t: 0 } }
    fn en_queue(&mut self, value: i32) -> bool {
        if self.b[self.t] != -1 { return false; }
        self.b[self.t] = value; self.t = (self.t + 1) % self.b.len(); true
    }
    fn de_queue(&mut self) -> bool {
        if self.b[self.h] == -1 { return false; }
        self.b[self.h] = -1; self.h = (self.h + 1) % self.b.len(); true
    }
    fn front(&self) -> i32 { self.b[self.h] }
    fn rear(&self) -> i32 { self.b[(self.t + self.b.len() - 1) % self.b.len()] }
    fn is_empty(&self) -> bool { self.b[self.h] == -1 }
    fn is_full(&self) -> bool { !self.b.contains(&-1) }
}
