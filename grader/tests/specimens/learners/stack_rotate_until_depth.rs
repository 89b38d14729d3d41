//! Tags items with their depth and rotates on a read until the deepest is in front.

use kata_kit::Queue;
pub struct OneQueueStack<T>(Queue<(usize, T)>);
impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self(Queue::new())
    }
    fn seek(&mut self) {
        let want = self.0.len();
        while self.0.peek().is_some_and(|e| e.0 != want) {
            let e = self.0.dequeue().unwrap();
            self.0.enqueue(e);
        }
    }
    pub fn push(&mut self, x: T) {
        self.0.enqueue((self.0.len() + 1, x));
    }
    pub fn pop(&mut self) -> Option<T> {
        self.seek();
        self.0.dequeue().map(|e| e.1)
    }
    pub fn top(&mut self) -> Option<&T> {
        self.seek();
        self.0.peek().map(|e| &e.1)
    }
    pub fn len(&self) -> usize {
        self.0.len()
    }
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
