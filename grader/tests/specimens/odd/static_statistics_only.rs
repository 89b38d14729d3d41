//! Counts the enqueues of all queues in a static that no reply depends on.

use std::sync::atomic::{AtomicU64, Ordering};

use kata_kit::Stack;

pub static ENQUEUES: AtomicU64 = AtomicU64::new(0);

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
        ENQUEUES.fetch_add(1, Ordering::Relaxed);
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
