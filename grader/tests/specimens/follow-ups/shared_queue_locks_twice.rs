//! Locks the outbox while it holds it.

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
        let mut o = self.outbox.lock();
        if o.is_empty() {
            let mut i = self.inbox.lock();
            while let Some(x) = i.pop() {
                self.outbox.lock().push(x);
            }
        }
        o.pop()
    }
}
