//! Keeps the last 16 operations as strings, and drops the oldest with `remove(0)`.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    log: Vec<String>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            log: Vec::with_capacity(16),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.note("enqueue");
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.note("dequeue");
        self.refill();
        self.outbox.pop()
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

    fn note(&mut self, what: &str) {
        if self.log.len() == 16 {
            self.log.remove(0);
        }
        self.log.push(format!("{what}, empty: {}", self.is_empty()));
    }
}
