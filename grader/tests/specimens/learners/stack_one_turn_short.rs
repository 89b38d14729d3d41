//! Reads the length before the enqueue and still starts counting at one.

use kata_kit::Queue;
pub struct OneQueueStack<T>(Queue<T>);
impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self(Queue::new())
    }
    pub fn push(&mut self, x: T) {
        let older = self.0.len();
        self.0.enqueue(x);
        let mut i = 1;
        while i < older {
            let y = self.0.dequeue().unwrap();
            self.0.enqueue(y);
            i += 1;
        }
    }
    pub fn pop(&mut self) -> Option<T> {
        self.0.dequeue()
    }
    pub fn top(&self) -> Option<&T> {
        self.0.peek()
    }
    pub fn len(&self) -> usize {
        self.0.len()
    }
    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }
}
