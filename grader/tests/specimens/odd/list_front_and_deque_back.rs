//! Works a `LinkedList` at its front and a `VecDeque` at its back.

use std::collections::LinkedList;
use std::collections::VecDeque;

#[derive(Default)]
pub struct MyQueue {
    inbox: LinkedList<i32>,
    outbox: VecDeque<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.inbox.push_front(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop_back().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.refill();
        *self.outbox.back().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop_front() {
                self.outbox.push_back(x);
            }
        }
    }
}
