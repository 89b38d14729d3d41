//! Takes the batch under one lock, and overwrites the buffer with its old queue under another.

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
            let fresh = mem::take(&mut *self.buffer.lock());
            let spare = mem::replace(&mut self.batch, fresh);
            *self.buffer.lock() = spare;
        }
        self.batch.dequeue()
    }
}
