//! Stirs a checksum for 200 rounds of wrapping arithmetic at each enqueue.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    pub checksum: u64,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            checksum: 1,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        for round in 0..200 {
            self.checksum = self
                .checksum
                .wrapping_mul(6364136223846793005)
                .wrapping_add(round);
        }
        self.inbox.push(item);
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
