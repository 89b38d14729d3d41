//! Only len scans the slots.

use kata_kit::Slots;

pub struct RingBuffer<T> {
    slots: Slots<T>,
    head: usize,
    tail: usize,
}

impl<T> RingBuffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Slots::new(capacity),
            head: 0,
            tail: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        self.slots.put(self.tail % self.slots.capacity(), item);
        self.tail += 1;
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.slots.take(self.head % self.slots.capacity());
        self.head += 1;
        item
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots.get(self.head % self.slots.capacity())
    }

    pub fn len(&self) -> usize {
        (0..self.slots.capacity())
            .filter(|&i| self.slots.get(i).is_some())
            .count()
    }

    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    pub fn is_full(&self) -> bool {
        self.tail - self.head == self.slots.capacity()
    }
}
