//! Keeps a fixed histogram of batch sizes.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    pub batches: [u64; 65],
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            batches: [0; 65],
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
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

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            self.batches[(usize::BITS - self.inbox.len().leading_zeros()) as usize] += 1;
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
