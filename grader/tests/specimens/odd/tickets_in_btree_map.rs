//! Notes the depth at each arrival in a `BTreeMap`, which is logarithmic work.

use std::collections::BTreeMap;

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    tickets: BTreeMap<u64, usize>,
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
        self.tickets.insert(self.next, self.inbox.len());
        self.next += 1;
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.tickets.pop_first();
        self.refill();
        self.outbox.pop()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
