//! Takes 8 at most for each lock.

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
        if self.mine.is_empty() {
            let mut b = self.buffer.lock();
            for _ in 0..b.len().min(8) {
                self.mine.enqueue(b.dequeue()?);
            }
        }
        self.mine.dequeue()
    }
}
