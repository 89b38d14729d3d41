//! Checks a count of its own against the stacks in debug builds.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    count: usize,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            count: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        self.count += 1;
        debug_assert_eq!(self.count, self.inbox.len() + self.outbox.len());
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        let item = self.outbox.pop()?;
        self.count -= 1;
        debug_assert_eq!(self.count, self.inbox.len() + self.outbox.len());
        Some(item)
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.count
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
