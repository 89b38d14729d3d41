//! Uses a `VecDeque<u8>` as a plain queue.

use std::collections::VecDeque;

#[derive(Default)]
pub struct MyQueue {
    items: VecDeque<u8>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push_back(x as u8);
    }

    pub fn pop(&mut self) -> i32 {
        self.items.pop_front().unwrap().into()
    }

    pub fn peek(&mut self) -> i32 {
        self.items[0].into()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
