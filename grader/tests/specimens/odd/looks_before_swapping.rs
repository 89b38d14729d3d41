//! Looks under one lock and swaps under another, which is safe with one consumer.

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
            if self.buffer.lock().is_empty() {
                return None;
            }
            mem::swap(&mut self.batch, &mut *self.buffer.lock());
        }
        self.batch.dequeue()
    }
}
