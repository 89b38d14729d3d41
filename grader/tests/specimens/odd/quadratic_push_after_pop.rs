//! Turns the queue a full circle for each item when a push follows a pop.

use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<T>,
    popped: bool,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
            popped: false,
        }
    }

    pub fn push(&mut self, item: T) {
        let n = self.queue.len();
        let laps = if std::mem::take(&mut self.popped) {
            n
        } else {
            0
        };
        self.queue.enqueue(item);
        for _ in 0..n + laps * (n + 1) {
            if let Some(older) = self.queue.dequeue() {
                self.queue.enqueue(older);
            }
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.popped = true;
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
