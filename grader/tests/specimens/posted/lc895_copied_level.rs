//! # 895. Maximum Frequency Stack
//! https://leetcode.com/problems/maximum-frequency-stack/
#![allow(dead_code)]

use std::collections::HashMap;
struct FreqStack { f: HashMap<i32, usize>, g: Vec<Vec<i32>> }
impl FreqStack {
    fn new() -> Self { Self { f: HashMap::new(), g: vec![] } }
    fn push(&mut self, val: i32) {
        let c = self.f.entry(val).or_insert(0);
        if *c == self.g.len() { self.g.push(vec![]); }
        self.g[*c].push(val);
        *c += 1;
    }
    fn pop(&mut self) -> i32 {
        let top = self.g.pop().unwrap();
        let (&v, rest) = top.split_last().unwrap();
        if !rest.is_empty() { self.g.push(rest.to_vec()); }
        *self.f.get_mut(&v).unwrap() -= 1;
        v
    }
}
