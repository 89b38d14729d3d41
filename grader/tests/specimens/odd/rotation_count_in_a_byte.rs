//! Counts the rotations of a push in a `u8`.

use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<T>,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
        }
    }

    pub fn push(&mut self, item: T) {
        let turns = self.queue.len() as u8;
        self.queue.enqueue(item);
        for _ in 0..turns {
            if let Some(older) = self.queue.dequeue() {
                self.queue.enqueue(older);
            }
        }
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
