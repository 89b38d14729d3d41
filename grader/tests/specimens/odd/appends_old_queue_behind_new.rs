//! Puts the new item in a spare queue, and appends the old queue behind it.

use std::collections::VecDeque;

#[derive(Default)]
pub struct MyStack {
    items: VecDeque<i32>,
    spare: VecDeque<i32>,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.spare.push_back(x);
        self.spare.append(&mut self.items);
        std::mem::swap(&mut self.items, &mut self.spare);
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
