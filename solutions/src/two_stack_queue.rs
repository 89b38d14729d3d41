//! A queue from two stacks.
//!
//! New items go onto the inbox, and leave from the outbox. Pouring one stack into the other
//! reverses it, which brings the oldest item to the top.
//!
//! An item is pushed and popped once on each stack: four moves in its whole life. One dequeue may
//! pour everything, but n enqueues and n dequeues never make more than 4n moves.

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
