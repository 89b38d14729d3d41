//! Caches the top two items, so `top` is stale after two pops in a row.

use std::collections::VecDeque;

#[derive(Default)]
pub struct MyStack {
    items: VecDeque<i32>,
    top: i32,
    under: i32,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.under = self.top;
        self.top = x;
        self.items.push_back(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.top = self.under;
        for _ in 1..self.items.len() {
            let older = self.items.pop_front().unwrap();
            self.items.push_back(older);
        }
        self.items.pop_front().unwrap()
    }

    pub fn top(&mut self) -> i32 {
        self.top
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
