//! Moves both stacks into locals with `mem::take`, pours, and swaps them back.

use std::mem;

use kata_kit::Stack;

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
        let (mut from, mut to) = (mem::take(&mut self.inbox), mem::take(&mut self.outbox));
        if to.is_empty() {
            while let Some(item) = from.pop() {
                to.push(item);
            }
        }
        mem::swap(&mut from, &mut self.inbox);
        mem::swap(&mut to, &mut self.outbox);
    }
}
