//! Counts with a `Vec` of tickets, and shifts them all at each dequeue.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    tickets: Vec<u64>,
    next: u64,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            tickets: Default::default(),
            next: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.tickets.push(self.next);
        self.next += 1;
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        let item = self.outbox.pop()?;
        self.tickets.remove(0);
        Some(item)
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.tickets.len()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
