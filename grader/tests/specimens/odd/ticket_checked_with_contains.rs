//! Searches all the live tickets for a clash at each enqueue.

use std::collections::VecDeque;

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    tickets: VecDeque<u32>,
    next: u32,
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
        while self.tickets.contains(&self.next) {
            self.next = self.next.wrapping_add(1);
        }
        self.tickets.push_back(self.next);
        self.next = self.next.wrapping_add(1);
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.tickets.pop_front();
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
