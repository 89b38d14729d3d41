use super::*;
use std::collections::VecDeque;
use std::mem;

pub struct MyStack {
    live: VecDeque<i32>,
    spare: VecDeque<i32>,
    top: Option<i32>,
}

impl MyStack {
    pub fn new() -> Self {
        Self { live: VecDeque::with_capacity(100), spare: VecDeque::with_capacity(100), top: None }
    }
    pub fn push(&mut self, x: i32) {
        self.live.push_back(x);
        self.top = Some(x);
    }
    pub fn pop(&mut self) -> i32 {
        self.top = None;
        while self.live.len() > 1 {
            self.top = self.live.pop_front();
            self.spare.extend(self.top);
        }
        let x = self.live.pop_front().unwrap();
        mem::swap(&mut self.live, &mut self.spare);
        x
    }
    pub fn top(&self) -> i32 { self.top.unwrap() }
    pub fn empty(&self) -> bool { self.top.is_none() }
}
