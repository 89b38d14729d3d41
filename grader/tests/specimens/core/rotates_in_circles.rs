//! Right, but goes all the way round for each older item that it moves.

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
        let older = self.queue.len();
        self.queue.enqueue(item);
        self.rotate(older * (older + 2));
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

    fn rotate(&mut self, steps: usize) {
        for _ in 0..steps {
            if let Some(item) = self.queue.dequeue() {
                self.queue.enqueue(item);
            }
        }
    }
}
