//! Decides when to pour from a thread-local count that all queues share.

use std::cell::Cell;

use kata_kit::Stack;

thread_local! { static READY: Cell<usize> = const { Cell::new(0) }; }

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        READY.set(0);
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
        READY.set(READY.get().saturating_sub(1));
        self.outbox.pop()
    }

    fn refill(&mut self) {
        if READY.get() == 0 {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            READY.set(self.outbox.len());
        }
    }
}
