//! Build a persistent queue that stays cheap when versions are used again.
//!
//! Read the task with `kata show bankers-queue`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::{List, Stream};

/// A first-in, first-out queue that is never changed.
pub struct BankersQueue<T> {
    front: Stream<T>,
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        todo!()
    }

    /// Gives this queue with `item` at the back.
    pub fn enqueue(&self, item: T) -> Self {
        todo!()
    }

    /// Gives the oldest item, and this queue without it.
    pub fn dequeue(&self) -> Option<(T, Self)> {
        todo!()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }
}
