//! A queue from two stacks, which knows its size.
//!
//! Every item is in exactly one stack, so the size is a sum. A count field would work too, but it
//! would be a second record of the same fact, to be kept in step by hand.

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
