//! Caches the bottom of the inbox, but only when the whole queue is empty.

#[derive(Default)]
pub struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
    bottom: i32,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        if self.empty() {
            self.bottom = x;
        }
        self.inbox.push(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.outbox.last().copied().unwrap_or(self.bottom)
    }

    pub fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
