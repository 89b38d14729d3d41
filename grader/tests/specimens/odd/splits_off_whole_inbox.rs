//! Moves the whole inbox at once with `split_off(0)`, and collects it from the top.

#[derive(Default)]
pub struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.refill();
        *self.outbox.last().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            self.outbox = self.inbox.split_off(0).into_iter().rev().collect();
            self.inbox.shrink_to_fit();
        }
    }
}
