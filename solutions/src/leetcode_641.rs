//! LeetCode 641: a double-ended queue in a circle of slots.
//!
//! This is the circular queue, with a front that can also move backwards. In a circle of k slots,
//! one step back is k - 1 steps forward, so no index ever goes below zero.

/// A double-ended queue with a fixed capacity.
pub struct MyCircularDeque {
    slots: Vec<i32>,
    /// The slot of the first value.
    front: usize,
    len: usize,
}

impl MyCircularDeque {
    /// Makes an empty deque with room for `k` values.
    pub fn new(k: i32) -> Self {
        assert!(k > 0, "there is room for a value");
        Self {
            slots: vec![0; k as usize],
            front: 0,
            len: 0,
        }
    }

    /// Adds `value` at the front, and tells whether there was room.
    pub fn insert_front(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.front = self.slot(self.slots.len() - 1);
        self.slots[self.front] = value;
        self.len += 1;
        true
    }

    /// Adds `value` at the back, and tells whether there was room.
    pub fn insert_last(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let back = self.slot(self.len);
        self.slots[back] = value;
        self.len += 1;
        true
    }

    /// Removes the first value, and tells whether there was one.
    pub fn delete_front(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.front = self.slot(1);
        self.len -= 1;
        true
    }

    /// Removes the last value, and tells whether there was one.
    pub fn delete_last(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.len -= 1;
        true
    }

    /// Shows the first value, or -1 if there is none.
    pub fn get_front(&self) -> i32 {
        match self.len {
            0 => -1,
            _ => self.slots[self.front],
        }
    }

    /// Shows the last value, or -1 if there is none.
    pub fn get_rear(&self) -> i32 {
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
