//! One lock for each item.

use std::sync::Arc;

use kata_kit::{Lock, Queue};

pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
}

impl<T> Consumer<T> {
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        Self { buffer }
    }

    pub fn receive(&mut self) -> Option<T> {
        self.buffer.lock().dequeue()
    }
}
