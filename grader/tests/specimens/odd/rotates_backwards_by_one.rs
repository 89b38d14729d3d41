//! Brings the new item to the front by rotating the queue backwards.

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
        self.items.push_back(x);
        self.items.rotate_right(1);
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
