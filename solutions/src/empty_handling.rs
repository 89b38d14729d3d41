//! A queue from two stacks, complete.
//!
//! Emptiness needs no special case. With nothing to pour, the refill does nothing, and the empty
//! outbox already answers `None`.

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

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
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
