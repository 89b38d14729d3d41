//! Trusts a count of the outbox that is updated after unlocking.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<Stack<T>>,
    ready: AtomicUsize,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Lock::new(Stack::new()),
            outbox: Lock::new(Stack::new()),
            ready: AtomicUsize::new(0),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        let mut o = self.outbox.lock();
        if self.ready.load(SeqCst) == 0 {
            let mut i = self.inbox.lock();
            while let Some(x) = i.pop() {
                o.push(x);
            }
        }
        let x = o.pop();
        let n = o.len();
        drop(o);
        self.ready.store(n, SeqCst);
        x
    }
}
