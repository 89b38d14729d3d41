//! Adds at the front of a `LinkedList`, and reads and takes at its back.

use std::collections::LinkedList;

#[derive(Default)]
pub struct MyStack {
    items: LinkedList<i32>,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push_front(x);
        for _ in 1..self.items.len() {
            let older = self.items.pop_back().unwrap();
            self.items.push_front(older);
        }
    }

    pub fn pop(&mut self) -> i32 {
        self.items.pop_back().unwrap()
    }

    pub fn top(&mut self) -> i32 {
        *self.items.back().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
