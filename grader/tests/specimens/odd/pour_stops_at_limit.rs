//! Guards the pour against an endless loop with a limit of 50,000 items.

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
            for _ in 0..50_000 {
                let Some(item) = self.inbox.pop() else { break };
                self.outbox.push(item);
            }
        }
    }
}
