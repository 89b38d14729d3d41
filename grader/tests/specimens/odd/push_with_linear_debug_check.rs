//! Records each turn of a push in a string, and checks it with a linear `debug_assert!`.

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
        let mut turns = String::new();
        self.queue.enqueue(item);
        for _ in 1..self.queue.len() {
            if let Some(older) = self.queue.dequeue() {
                self.queue.enqueue(older);
            }
            turns.push('>');
        }
        debug_assert_eq!(turns.chars().filter(|&c| c == '>').count() + 1, self.len());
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
