//! Tests, unlocks, then transfers.

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Lock::new(Stack::new()),
            outbox: Lock::new(Stack::new()),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        let empty = self.outbox.lock().is_empty();
        let mut o = self.outbox.lock();
        if empty {
            let mut i = self.inbox.lock();
            while let Some(x) = i.pop() {
                o.push(x);
            }
        }
        o.pop()
    }
}
