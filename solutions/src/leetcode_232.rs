//! LeetCode 232: the two-stack queue, with `Vec` as the stack.
//!
//! Only `push`, `pop` and `last` touch single items. `drain(..).rev()` is the pour: it pops every
//! item, newest first.

/// A first-in, first-out queue.
pub struct MyQueue {
    /// The back of the queue, newest last.
    inbox: Vec<i32>,
    /// The front of the queue, oldest last.
    outbox: Vec<i32>,
}

impl MyQueue {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            inbox: Vec::new(),
            outbox: Vec::new(),
        }
    }

    /// Adds `x` at the back.
    pub fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    /// Removes the oldest item.
    pub fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().expect("the queue is not empty")
    }

    /// Shows the oldest item, and leaves it where it is.
    pub fn peek(&mut self) -> i32 {
        self.refill();
        *self.outbox.last().expect("the queue is not empty")
    }

    /// Tells whether there are no items.
    pub fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            self.outbox.extend(self.inbox.drain(..).rev());
        }
    }
}
