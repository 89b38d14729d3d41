//! Finds the side of a square display for the items by counting up at each enqueue.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    pub side: usize,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            side: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        let total = self.inbox.len() + self.outbox.len();
        self.side = 0;
        while self.side * self.side < total {
            self.side += 1;
        }
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.pop()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
