//! Turns the queue one lap more than a push needs: still O(n).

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
        self.queue.enqueue(item);
        for _ in 1..2 * self.queue.len() {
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
