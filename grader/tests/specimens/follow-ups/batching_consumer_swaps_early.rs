//! Swaps whenever the buffer has items.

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
        let mut b = self.buffer.lock();
        if !b.is_empty() {
            std::mem::swap(&mut self.mine, &mut *b);
        }
        self.mine.dequeue()
    }
}
