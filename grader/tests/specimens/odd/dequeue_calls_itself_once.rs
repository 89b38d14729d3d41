//! Pours and then calls itself, at most once.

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
        if self.outbox.is_empty() && !self.inbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            return self.dequeue();
        }
        self.outbox.pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        if self.outbox.is_empty() && !self.inbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            return self.peek();
        }
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn is_empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }
}
