//! LeetCode 622: a queue in a circle of slots.
//!
//! A value stays in one slot all its life, and the front moves. Two indices would be equal both
//! when the queue is empty and when it is full, so there is one index and a count.

/// A first-in, first-out queue with a fixed capacity.
pub struct MyCircularQueue {
    slots: Vec<i32>,
    /// The slot of the oldest value.
    front: usize,
    len: usize,
}

impl MyCircularQueue {
    /// Makes an empty queue with room for `k` values.
    pub fn new(k: i32) -> Self {
        assert!(k > 0, "there is room for a value");
        Self {
            slots: vec![0; k as usize],
            front: 0,
            len: 0,
        }
    }

    /// Adds `value` at the back, and tells whether there was room.
    pub fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let back = self.slot(self.len);
        self.slots[back] = value;
        self.len += 1;
        true
    }

    /// Removes the oldest value, and tells whether there was one.
    pub fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.front = self.slot(1);
        self.len -= 1;
        true
    }

    /// Shows the oldest value, or -1 if there is none.
    pub fn front(&self) -> i32 {
        match self.len {
            0 => -1,
            _ => self.slots[self.front],
        }
    }

    /// Shows the newest value, or -1 if there is none.
    pub fn rear(&self) -> i32 {
        match self.len {
            0 => -1,
            len => self.slots[self.slot(len - 1)],
        }
    }

    /// Tells whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Tells whether there is no room.
    pub fn is_full(&self) -> bool {
        self.len == self.slots.len()
    }

    /// The slot that is `offset` places past the front, going round.
    fn slot(&self, offset: usize) -> usize {
        (self.front + offset) % self.slots.len()
    }
}
