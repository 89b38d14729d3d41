//! # 155. Min Stack
//! https://leetcode.com/problems/min-stack/
#![allow(dead_code)]

struct MinStack { d: Vec<i64>, min: i32 }
impl MinStack {
    fn new() -> Self { Self { d: vec![], min: 0 } }
    fn push(&mut self, val: i32) {
        if self.d.is_empty() { self.min = val; }
        self.d.push((val - self.min) as i64);
        self.min = self.min.min(val);
    }
    fn pop(&mut self) {
        let d = self.d.pop().unwrap();
        if d < 0 { self.min = (self.min as i64 - d) as i32; }
    }
    fn top(&self) -> i32 {
        let d = *self.d.last().unwrap();
        if d < 0 { self.min } else { (self.min as i64 + d) as i32 }
    }
    fn get_min(&self) -> i32 { self.min }
}

fn main() {
    let mut obj = MinStack::new();
    obj.push(-2);
    println!("{}", obj.get_min());
}
