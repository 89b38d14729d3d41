//! A ring buffer.
//!
//! The items stay still and the front moves, coming round to slot 0 after the last slot. With two
//! indices, full and empty would look alike, so this keeps one index and a count.

use kata_kit::Slots;

/// A first-in, first-out queue with a fixed capacity.
pub struct RingBuffer<T> {
    slots: Slots<T>,
    /// The slot of the oldest item.
    front: usize,
    len: usize,
}

impl<T> RingBuffer<T> {
    /// Makes an empty buffer with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Slots::new(capacity),
            front: 0,
            len: 0,
        }
    }

    /// Adds `item` at the back, or hands it back if there is no room.
    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        self.slots.put(self.slot(self.len), item);
        self.len += 1;
        Ok(())
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        let item = self.slots.take(self.front)?;
        self.front = self.slot(1);
        self.len -= 1;
        Some(item)
    }

    /// Shows the oldest item, and leaves it in the buffer.
    pub fn peek(&self) -> Option<&T> {
        self.slots.get(self.front)
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Tells whether there is no room.
    pub fn is_full(&self) -> bool {
        self.len == self.slots.capacity()
    }

    /// The slot that is `offset` places behind the front.
    fn slot(&self, offset: usize) -> usize {
        (self.front + offset) % self.slots.capacity()
    }
}
