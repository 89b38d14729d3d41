//! Reads the top by its index, and removes it with `truncate`.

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
        self.inbox.extend([x]);
    }

    pub fn pop(&mut self) -> i32 {
        let x = self.peek();
        self.outbox.truncate(self.outbox.len() - 1);
        x
    }

    pub fn peek(&mut self) -> i32 {
        self.refill();
        self.outbox[self.outbox.len() - 1]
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
