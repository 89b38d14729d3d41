//! Skips the pour once after eight dequeues in a row have found nothing.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    misses: u32,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            misses: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.misses >= 8 {
            self.misses = 0;
            return self.outbox.pop();
        }
        self.refill();
        let item = self.outbox.pop();
        self.misses = if item.is_none() { self.misses + 1 } else { 0 };
        item
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn is_empty(&self) -> bool {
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
