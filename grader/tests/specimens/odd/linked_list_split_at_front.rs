//! Adds at the back of a `LinkedList`, and splits the front off.

use std::collections::LinkedList;

#[derive(Default)]
pub struct MyQueue {
    items: LinkedList<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push_back(x);
    }

    pub fn pop(&mut self) -> i32 {
        let rest = self.items.split_off(1);
        std::mem::replace(&mut self.items, rest).pop_back().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        *self.items.iter().next().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
