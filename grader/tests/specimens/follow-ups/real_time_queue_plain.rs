//! The plain two-stack queue.

use kata_kit::Stack;

pub struct RealTimeQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    len: usize,
}

impl<T: Clone> RealTimeQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            len: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        self.len += 1;
        self.work();
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let x = self.outbox.pop()?;
        self.len -= 1;
        self.work();
        Some(x)
    }

    pub fn peek(&self) -> Option<&T> {
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    fn work(&mut self) {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                self.outbox.push(x);
            }
        }
    }
}
