//! Pops by rotation, but reads the back of the queue through an iterator.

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
    }

    pub fn pop(&mut self) -> i32 {
        for _ in 1..self.items.len() {
            let older = self.items.pop_front().unwrap();
            self.items.push_back(older);
        }
        self.items.pop_front().unwrap()
    }

    pub fn top(&mut self) -> i32 {
        *self.items.iter().next_back().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
