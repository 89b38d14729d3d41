//! Prints the sizes of the stacks at each enqueue and dequeue.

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
        println!(
            "enqueue: {} in, {} out",
            self.inbox.len(),
            self.outbox.len()
        );
    }

    pub fn dequeue(&mut self) -> Option<T> {
        eprintln!(
            "dequeue: {} in, {} out",
            self.inbox.len(),
            self.outbox.len()
        );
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

    pub fn is_empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
