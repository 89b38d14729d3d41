//! Collects each batch in a `Vec` on its way to the outbox.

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
        if self.outbox.is_empty() {
            let batch: Vec<T> = std::iter::from_fn(|| self.inbox.pop()).collect();
            for item in batch {
                self.outbox.push(item);
            }
        }
    }
}
