//! Works out how many items a pop will leave, which panics on an empty stack.

use kata_kit::Queue;
pub struct OneQueueStack<T> {
    q: Queue<T>,
}
impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self { q: Queue::new() }
    }
    fn turn(&mut self) {
        let x = self.q.dequeue().unwrap();
        self.q.enqueue(x);
    }
    pub fn push(&mut self, x: T) {
        self.q.enqueue(x);
        for _ in 1..self.q.len() {
            self.turn();
        }
    }
    pub fn pop(&mut self) -> Option<T> {
        let left = self.q.len().checked_sub(1).expect("stack underflow");
        let x = self.q.dequeue();
        debug_assert_eq!(left, self.q.len());
        x
    }
    pub fn top(&self) -> Option<&T> {
        self.q.peek()
    }
    pub fn len(&self) -> usize {
        self.q.len()
    }
    pub fn is_empty(&self) -> bool {
        self.q.is_empty()
    }
}
