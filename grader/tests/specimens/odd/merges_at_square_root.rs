//! Merges the stacks once the inbox outgrows the square root of the outbox.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.pop()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() || self.inbox.len() > 32 + self.outbox.len().isqrt() {
            let mut older = Stack::new();
            while let Some(item) = self.outbox.pop() {
                older.push(item);
            }
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            while let Some(item) = older.pop() {
                self.outbox.push(item);
            }
        }
    }
}
