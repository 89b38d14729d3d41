//! Merges both stacks on the third peek in a row, and on each one after it.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    streak: usize,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            streak: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.streak = 0;
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.streak = 0;
        self.refill();
        self.outbox.pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.streak += 1;
        if self.streak >= 3 {
            let mut older = Stack::new();
            while let Some(item) = self.outbox.pop() {
                older.push(item);
            }
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
            while let Some(item) = older.pop() {
                self.outbox.push(item);
            }
        }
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
