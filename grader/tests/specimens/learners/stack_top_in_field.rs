//! Holds the top in a field and rotates on pop to find the next one.

use kata_kit::Queue;
pub struct OneQueueStack<T> {
    below: Queue<T>,
    lid: Option<T>,
}
impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            below: Queue::default(),
            lid: None,
        }
    }
    pub fn push(&mut self, x: T) {
        if let Some(old) = self.lid.replace(x) {
            self.below.enqueue(old);
        }
    }
    pub fn pop(&mut self) -> Option<T> {
        for _ in 1..self.below.len() {
            let x = self.below.dequeue().unwrap();
            self.below.enqueue(x);
        }
        std::mem::replace(&mut self.lid, self.below.dequeue())
    }
    pub fn top(&self) -> Option<&T> {
        self.lid.as_ref()
    }
    pub fn len(&self) -> usize {
        self.below.len() + self.lid.is_some() as usize
    }
    pub fn is_empty(&self) -> bool {
        self.lid.is_none()
    }
}
