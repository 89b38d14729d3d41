//! Finds the length from two `usize` totals that wrap early on.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    added: usize,
    served: usize,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            added: usize::MAX - 5,
            served: usize::MAX - 5,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.added = self.added.wrapping_add(1);
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        let item = self.outbox.pop()?;
        self.served = self.served.wrapping_add(1);
        Some(item)
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.added.wrapping_sub(self.served)
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
