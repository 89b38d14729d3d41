//! Rotates on pop, but keeps the cached top after the last item has gone.

use kata_kit::Queue;
pub struct OneQueueStack<T> {
    items: Queue<T>,
    newest: Option<T>,
}
impl<T: Clone> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            items: Queue::new(),
            newest: None,
        }
    }
    pub fn push(&mut self, x: T) {
        self.items.enqueue(x.clone());
        self.newest = Some(x);
    }
    pub fn pop(&mut self) -> Option<T> {
        for _ in 1..self.items.len() {
            let x = self.items.dequeue()?;
            self.newest = Some(x.clone());
            self.items.enqueue(x);
        }
        self.items.dequeue()
    }
    pub fn top(&self) -> Option<&T> {
        self.newest.as_ref()
    }
    pub fn len(&self) -> usize {
        self.items.len()
    }
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}
