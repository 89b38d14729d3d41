//! Clones a list with one entry for each item at the first peek after a dequeue.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    depths: Vec<usize>,
    pub snapshot: Vec<usize>,
    stale: bool,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            depths: Vec::new(),
            snapshot: Vec::new(),
            stale: false,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.depths.push(self.inbox.len());
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.depths.pop();
        self.stale = true;
        self.refill();
        self.outbox.pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        if std::mem::take(&mut self.stale) {
            self.snapshot = self.depths.clone();
        }
        self.refill();
        self.outbox.peek()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
