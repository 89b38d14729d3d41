//! # 895. Maximum Frequency Stack
//! https://leetcode.com/problems/maximum-frequency-stack/
#![allow(dead_code)]

use std::collections::HashMap;
struct Node { v: i32, below: Option<Box<Node>> }
struct FreqStack { f: HashMap<i32, i32>, lv: HashMap<i32, Box<Node>> }
impl FreqStack {
    fn new() -> FreqStack { FreqStack { f: HashMap::new(), lv: HashMap::new() } }
    fn push(&mut self, v: i32) {
        let c = self.f.get(&v).unwrap_or(&0) + 1;
        self.f.insert(v, c);
        let below = self.lv.remove(&c);
        self.lv.insert(c, Box::new(Node { v: v, below: below }));
    }
    fn pop(&mut self) -> i32 {
        let c = self.lv.len() as i32;
        let Node { v, below } = *self.lv.remove(&c).unwrap();
        if let Some(b) = below { self.lv.insert(c, b); }
        if c == 1 { self.f.remove(&v); } else { self.f.insert(v, c - 1); }
        return v;
    }
}

fn main() {
    let mut obj = FreqStack::new();
    obj.push(5);
    println!("{}", obj.pop());
}
