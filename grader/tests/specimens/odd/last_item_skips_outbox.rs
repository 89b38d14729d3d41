//! Returns the oldest item straight from the inbox, and so beats par.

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
        if !self.outbox.is_empty() {
            return self.outbox.pop();
        }
        while self.inbox.len() > 1 {
            self.outbox.push(self.inbox.pop()?);
        }
        self.inbox.pop()
    }
}
