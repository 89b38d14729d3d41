//! A two-stack queue for several threads.
//!
//! A consumer holds the outbox from the test for emptiness until it has its item, so the test and
//! the transfer are one step. Producers need only the inbox, and wait only during a transfer.
//!
//! Whoever holds both locks took the outbox first. With one order there can be no deadlock.

use kata_kit::{Lock, Stack};

/// A first-in, first-out queue that threads can share.
pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
}

impl<T> SharedQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            inbox: Lock::new(Stack::new()),
            outbox: Lock::new(Stack::new()),
        }
    }

    /// Adds `item` at the back.
    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
    }

    /// Removes the oldest item.
    pub fn dequeue(&self) -> Option<T> {
        let mut outbox = self.outbox.lock();
        if outbox.is_empty() {
            let mut inbox = self.inbox.lock();
            while let Some(item) = inbox.pop() {
                outbox.push(item);
            }
        }
        outbox.pop()
    }
}
