//! Shifts all but the newest at a pop or a top.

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
    }

    pub fn pop(&mut self) -> Option<T> {
        if self.items.is_empty() {
            std::mem::swap(&mut self.items, &mut self.spare);
        }
        while self.items.len() > 1 {
            self.spare.enqueue(self.items.dequeue().unwrap());
        }
        self.items.dequeue()
    }

    pub fn top(&mut self) -> Option<&T> {
        if self.items.is_empty() {
            std::mem::swap(&mut self.items, &mut self.spare);
        }
        while self.items.len() > 1 {
            self.spare.enqueue(self.items.dequeue().unwrap());
        }
        self.items.peek()
    }

    pub fn len(&self) -> usize {
        self.items.len() + self.spare.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
