#![allow(dead_code)]
use crate::Solution;

#[derive(Default, Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MyQueue {
    input: Vec<i32>,
    output: Vec<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Default::default()
    }
    pub fn push(&mut self, x: i32) {
        self.input.push(x)
    }
    fn refill(&mut self) -> &mut Vec<i32> {
        if self.output.is_empty() {
            self.output = self.input.drain(..).rev().collect();
        }
        &mut self.output
    }
    pub fn pop(&mut self) -> i32 {
        self.refill().pop().unwrap_or(-1)
    }
    pub fn peek(&mut self) -> i32 {
        self.refill().last().copied().unwrap_or(-1)
    }
    pub fn empty(&self) -> bool {
        self.input.len() + self.output.len() == 0
    }
}

#[test]
fn round_trip() {
    let mut q = MyQueue::new();
    q.push(4);
    assert_eq!(q.pop(), 4);
    assert_eq!(q, MyQueue::default());
}
