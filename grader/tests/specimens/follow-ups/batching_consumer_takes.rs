//! Takes the buffer when a dequeue fails.

use std::sync::Arc;

use kata_kit::{Lock, Queue};

pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
    mine: Queue<T>,
}

impl<T> Consumer<T> {
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        Self {
            buffer,
            mine: Queue::new(),
        }
    }

    pub fn receive(&mut self) -> Option<T> {
        self.mine.dequeue().or_else(|| {
            self.mine = std::mem::take(&mut *self.buffer.lock());
            self.mine.dequeue()
        })
    }
}
