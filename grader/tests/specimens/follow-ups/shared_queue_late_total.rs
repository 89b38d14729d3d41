//! Trusts a total that is updated after unlocking.

use std::sync::atomic::{AtomicIsize, Ordering::SeqCst};

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
    count: AtomicIsize,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Lock::new(Stack::new()),
            outbox: Lock::new(Stack::new()),
            count: AtomicIsize::new(0),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
        self.count.fetch_add(1, SeqCst);
    }

    pub fn dequeue(&self) -> Option<T> {
        if self.count.load(SeqCst) <= 0 {
            return None;
        }
        let x = {
            let mut o = self.outbox.lock();
            if o.is_empty() {
                let mut i = self.inbox.lock();
                while let Some(x) = i.pop() {
                    o.push(x);
                }
            }
            o.pop()
        };
        if x.is_some() {
            self.count.fetch_sub(1, SeqCst);
        }
        x
    }
}
