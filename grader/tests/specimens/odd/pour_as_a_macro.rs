//! Pours with a macro.

use kata_kit::Stack;

macro_rules! pour {
    ($from:expr => $to:expr) => {
        while let Some(item) = $from.pop() {
            $to.push(item);
        }
    };
}

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            pour!(self.inbox => self.outbox);
        }
    }
}
