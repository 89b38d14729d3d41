//! Build a bounded queue in a fixed row of slots.
//!
//! Read the task with `kata show ring-buffer`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Slots;

/// A first-in, first-out queue with a fixed capacity.
pub struct RingBuffer<T> {
    slots: Slots<T>,
}

impl<T> RingBuffer<T> {
    /// Makes an empty buffer with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        todo!()
    }

    /// Adds `item` at the back, or hands it back if there is no room.
    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        todo!()
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        todo!()
    }

    /// Shows the oldest item, and leaves it in the buffer.
    pub fn peek(&self) -> Option<&T> {
        todo!()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        todo!()
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        todo!()
    }

    /// Tells whether there is no room.
    pub fn is_full(&self) -> bool {
        todo!()
    }
}
