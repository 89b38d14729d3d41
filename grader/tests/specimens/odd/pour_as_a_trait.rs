//! Pours through an extension trait and a trait object.

use kata_kit::Stack;

trait Pile<T> {
    fn lift(&mut self) -> Option<T>;
    fn lay(&mut self, item: T);

    fn tip_into(&mut self, other: &mut dyn Pile<T>) {
        while let Some(item) = self.lift() {
            other.lay(item);
        }
    }
}

impl<T> Pile<T> for Stack<T> {
    fn lift(&mut self) -> Option<T> {
        self.pop()
    }

    fn lay(&mut self, item: T) {
        self.push(item)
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

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            self.inbox.tip_into(&mut self.outbox);
        }
    }
}
