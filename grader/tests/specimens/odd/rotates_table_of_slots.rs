//! Leaves the items in place, but shifts a table of slot numbers at each dequeue.

use kata_kit::Slots;

pub struct RingBuffer<T> {
    slots: Slots<T>,
    order: Vec<usize>,
    len: usize,
}

impl<T> RingBuffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Slots::new(capacity),
            order: (0..capacity).collect(),
            len: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        self.slots.put(self.order[self.len], item);
        self.len += 1;
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.slots.take(self.order[0]);
        self.order.rotate_left(1);
        self.len -= 1;
        item
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots.get(self.order[0])
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.slots.capacity()
    }
}
