//! Counts positions over two laps of the row, to tell full from empty.

use kata_kit::Slots;

pub struct RingBuffer<T> {
    slots: Slots<T>,
    read: usize,
    write: usize,
}

impl<T> RingBuffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Slots::new(capacity),
            read: 0,
            write: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        let room = self.slots.capacity();
        self.slots.put(self.write % room, item);
        self.write = (self.write + 1) % (2 * room);
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let room = self.slots.capacity();
        let item = self.slots.take(self.read % room);
        self.read = (self.read + 1) % (2 * room);
        item
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots.get(self.read % self.slots.capacity())
    }

    pub fn len(&self) -> usize {
        let laps = 2 * self.slots.capacity();
        (self.write + laps - self.read) % laps
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.slots.capacity()
    }
}
