//! A queue from two stacks, which can show its front.
//!
//! `peek` needs the oldest item on top of the outbox just as `dequeue` does, so they share the
//! refill. That is why it takes `&mut self`. It adds no moves: it only makes some of them sooner.

use kata_kit::Stack;

/// A first-in, first-out queue.
///
/// Every item in the outbox is older than every item in the inbox.
pub struct TwoStackQueue<T> {
    /// The back of the queue, newest on top.
    inbox: Stack<T>,
    /// The front of the queue, oldest on top.
    outbox: Stack<T>,
}

impl<T> TwoStackQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    /// Adds `item` at the back.
    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.pop()
    }

    /// Shows the oldest item, and leaves it in the queue.
    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.peek()
    }

    /// Pours only into an empty outbox, or newer items would bury older ones. Pours everything,
    /// because the oldest item is at the bottom.
    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
