//! Reverses the queue in place before and after each push.

use std::collections::VecDeque;

#[derive(Default)]
pub struct MyStack {
    items: VecDeque<i32>,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.make_contiguous().reverse();
        self.items.push_back(x);
        self.items.make_contiguous().reverse();
    }

    pub fn pop(&mut self) -> i32 {
        self.items.pop_front().unwrap()
    }

    pub fn top(&mut self) -> i32 {
        *self.items.front().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
