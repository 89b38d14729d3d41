//! Pushes by reversing the queue twice on the call stack.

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
        self.flip();
        self.queue.enqueue(item);
        self.flip();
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

    fn flip(&mut self) {
        if let Some(item) = self.queue.dequeue() {
            self.flip();
            self.queue.enqueue(item);
        }
    }
}
