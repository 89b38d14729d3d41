//! Moves the older items through a second, local queue at each push.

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
        let mut older = std::mem::take(&mut self.queue);
        self.queue.enqueue(item);
        while let Some(old) = older.dequeue() {
            self.queue.enqueue(old);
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
