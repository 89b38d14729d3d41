//! Rotates with `try_for_each`, and keeps a wrapping byte of statistics.

use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<T>,
    pub pushes: u8,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
            pushes: 0,
        }
    }

    pub fn push(&mut self, item: T) {
        self.pushes = self.pushes.wrapping_add(1);
        self.queue.enqueue(item);
        (1..self.len())
            .try_for_each(|_| self.queue.dequeue().map(|older| self.queue.enqueue(older)));
    }

    pub fn pop(&mut self) -> Option<T> {
        self.queue.dequeue()
    }

    pub fn top(&self) -> Option<&T> {
        self.queue.peek()
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}
