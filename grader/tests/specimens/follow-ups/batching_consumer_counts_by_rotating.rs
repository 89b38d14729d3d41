//! Takes the buffer whole, but turns the batch right round to learn whether it has run out.

use std::sync::Arc;

use kata_kit::{Lock, Queue};

pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
    batch: Queue<T>,
}

impl<T> Consumer<T> {
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        Self {
            buffer,
            batch: Queue::new(),
        }
    }

    pub fn receive(&mut self) -> Option<T> {
        let mut left = 0;
        for _ in 0..self.batch.len() {
            let item = self.batch.dequeue()?;
            self.batch.enqueue(item);
            left += 1;
        }
        if left == 0 {
            self.batch = std::mem::take(&mut self.buffer.lock());
        }
        self.batch.dequeue()
    }
}
