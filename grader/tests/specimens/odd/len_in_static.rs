//! Keeps the length in a static that `new` resets.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use kata_kit::Stack;

static COUNT: AtomicUsize = AtomicUsize::new(0);

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        COUNT.store(0, Relaxed);
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        COUNT.fetch_add(1, Relaxed);
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        let item = self.outbox.pop()?;
        COUNT.fetch_sub(1, Relaxed);
        Some(item)
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        COUNT.load(Relaxed)
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
