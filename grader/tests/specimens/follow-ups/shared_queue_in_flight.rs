//! Holds no lock between emptying the inbox and filling the outbox.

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
        if let Some(x) = self.outbox.lock().pop() {
            return Some(x);
        }
        let mut i = std::mem::take(&mut *self.inbox.lock());
        let mut o = self.outbox.lock();
        while let Some(x) = i.pop() {
            o.push(x);
        }
        o.pop()
    }
}
