//! Counts the buffer under one lock, takes it under another, and keeps only that many.

use std::mem;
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
        if self.batch.is_empty() {
            let waiting = self.buffer.lock().len();
            let mut taken = mem::take(&mut *self.buffer.lock());
            for _ in 0..waiting {
                self.batch.enqueue(taken.dequeue()?);
            }
        }
        self.batch.dequeue()
    }
}
