//! Rotates one queue after each push.

use kata_kit::Queue;

pub struct TwoQueueStack<T> {
    items: Queue<T>,
    spare: Queue<T>,
}

impl<T> TwoQueueStack<T> {
    pub fn new() -> Self {
        Self {
            items: Queue::new(),
            spare: Queue::new(),
        }
    }

    pub fn push(&mut self, item: T) {
        self.items.enqueue(item);
        for _ in 1..self.items.len() {
            let x = self.items.dequeue().unwrap();
            self.items.enqueue(x);
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.dequeue()
    }

    pub fn top(&self) -> Option<&T> {
        self.items.peek()
    }

    pub fn len(&self) -> usize {
        self.items.len() + self.spare.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
