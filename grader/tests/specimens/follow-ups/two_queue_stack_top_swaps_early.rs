//! Top swaps the queues while one still holds the newest item. Nothing is lost.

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

    fn uncover_the_newest(&mut self) {
        while self.items.len() > 1 {
            self.spare.enqueue(self.items.dequeue().unwrap());
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.uncover_the_newest();
        let newest = self.items.dequeue()?;
        std::mem::swap(&mut self.items, &mut self.spare);
        Some(newest)
    }

    pub fn top(&mut self) -> Option<&T> {
        self.uncover_the_newest();
        std::mem::swap(&mut self.items, &mut self.spare);
        self.spare.peek()
    }

    pub fn len(&self) -> usize {
        self.items.len() + self.spare.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
