//! Finds the outbox empty, frees its lock, and pours without looking again.

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Lock::default(),
            outbox: Lock::default(),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        if let Some(item) = self.outbox.lock().pop() {
            return Some(item);
        }
        let mut outbox = self.outbox.lock();
        let mut inbox = self.inbox.lock();
        while let Some(item) = inbox.pop() {
            outbox.push(item);
        }
        outbox.pop()
    }
}
