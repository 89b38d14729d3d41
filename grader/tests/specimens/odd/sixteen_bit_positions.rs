//! Uses wrapping `u16` positions, which jump unless the capacity is a power of two.

use kata_kit::Slots;

pub struct RingBuffer<T> {
    slots: Slots<T>,
    read: u16,
    write: u16,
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
        self.slots
            .put(usize::from(self.write) % self.slots.capacity(), item);
        self.write = self.write.wrapping_add(1);
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let at = usize::from(self.read) % self.slots.capacity();
        self.read = self.read.wrapping_add(1);
        self.slots.take(at)
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots
            .get(usize::from(self.read) % self.slots.capacity())
    }

    pub fn len(&self) -> usize {
        self.write.wrapping_sub(self.read).into()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.slots.capacity()
    }
}
