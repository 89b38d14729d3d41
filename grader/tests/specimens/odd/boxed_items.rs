//! Boxes each item before it goes into the stacks.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<Box<T>>,
    outbox: Stack<Box<T>>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(Box::new(item));
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.pop().map(|item| *item)
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek().map(|item| &**item)
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
