//! Shifts the items back to slot zero when the tail reaches the end.

use kata_kit::Slots;

pub struct RingBuffer<T> {
    slots: Slots<T>,
    head: usize,
    len: usize,
}

impl<T> RingBuffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Slots::new(capacity),
            head: 0,
            len: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        if self.head + self.len == self.slots.capacity() {
            for to in 0..self.len {
                let old = self.slots.take(self.head + to).unwrap();
                self.slots.put(to, old);
            }
            self.head = 0;
        }
        self.slots.put(self.head + self.len, item);
        self.len += 1;
        Ok(())
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        self.head += 1;
        self.len -= 1;
        self.slots.take(self.head - 1)
    }

    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() {
            return None;
        }
        self.slots.get(self.head)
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
