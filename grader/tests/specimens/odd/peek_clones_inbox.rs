//! Peeks by emptying a clone of the inbox when the outbox has nothing.

#[derive(Default)]
pub struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        if let Some(&x) = self.outbox.last() {
            return x;
        }
        let mut copy = self.inbox.clone();
        let mut oldest = 0;
        while let Some(x) = copy.pop() {
            oldest = x;
        }
        oldest
    }

    pub fn empty(&self) -> bool {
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
