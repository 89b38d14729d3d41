//! Holds a whole batch on the call stack on its way to the outbox.

use kata_kit::Stack;

fn carry<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    if let Some(item) = from.pop() {
        carry(from, to);
        to.push(item);
    }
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

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            carry(&mut self.outbox, &mut self.inbox);
            std::mem::swap(&mut self.inbox, &mut self.outbox);
        }
    }
}
