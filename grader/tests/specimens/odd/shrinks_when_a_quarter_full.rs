//! Gives memory back when the outbox is a quarter full, at amortised cost.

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
        let x = self.outbox.pop().unwrap();
        if self.outbox.len() * 4 < self.outbox.capacity() {
            self.outbox.shrink_to_fit();
        }
        x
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
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
