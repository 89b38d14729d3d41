//! Uses only `push_back` and `pop_back`, but rotates the front round to the back.

use std::collections::VecDeque;

#[derive(Default)]
pub struct MyQueue {
    items: VecDeque<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push_back(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.items.rotate_left(1);
        self.items.pop_back().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.items.rotate_left(1);
        let x = *self.items.back().unwrap();
        self.items.rotate_right(1);
        x
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
