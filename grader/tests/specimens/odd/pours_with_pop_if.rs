//! Pours with `pop_if`, into vectors made with spare room.

pub struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self {
            inbox: Vec::with_capacity(4096),
            outbox: Vec::with_capacity(4096),
        }
    }

    pub fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.refill();
        *self.outbox.last().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop_if(|x| *x > 0) {
                self.outbox.push(x);
            }
        }
    }
}
