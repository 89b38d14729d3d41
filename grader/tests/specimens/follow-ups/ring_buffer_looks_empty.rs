//! Full looks empty.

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
        self.slots.put(self.tail, item);
        self.tail = (self.tail + 1) % self.slots.capacity();
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.slots.take(self.head);
        self.head = (self.head + 1) % self.slots.capacity();
        item
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots.get(self.head)
    }

    pub fn len(&self) -> usize {
        (self.tail + self.slots.capacity() - self.head) % self.slots.capacity()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.slots.capacity()
    }
}
