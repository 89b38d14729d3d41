//! Undoes the pour of a peek when an enqueue comes straight after it.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    peek_poured: bool,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            peek_poured: false,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        if std::mem::take(&mut self.peek_poured) {
            while let Some(old) = self.outbox.pop() {
                self.inbox.push(old);
            }
        }
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.peek_poured = false;
        self.refill();
        self.outbox.pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.peek_poured |= self.outbox.is_empty();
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
