//! Keeps the oldest item in a field, so that `peek` takes `&self`.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    front: Option<T>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            front: None,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        if self.front.is_none() {
            self.front = Some(item);
        } else {
            self.inbox.push(item);
        }
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        std::mem::replace(&mut self.front, self.outbox.pop())
    }

    pub fn peek(&self) -> Option<&T> {
        self.front.as_ref()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
