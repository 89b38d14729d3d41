//! Drains all but the last item from the front into a second queue.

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
        self.items.push_back(x);
    }

    pub fn pop(&mut self) -> i32 {
        let older = self.items.len() - 1;
        self.spare.extend(self.items.drain(..older));
        let x = self.items.pop_front().unwrap();
        std::mem::swap(&mut self.items, &mut self.spare);
        x
    }

    pub fn top(&mut self) -> i32 {
        let x = self.pop();
        self.push(x);
        x
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
