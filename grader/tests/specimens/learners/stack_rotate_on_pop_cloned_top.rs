//! Rotates on pop and keeps a clone of the top.

use kata_kit::Queue;
pub struct OneQueueStack<T> {
    last: Option<T>,
    q: Queue<T>,
}
impl<T: Clone> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            last: None,
            q: Queue::new(),
        }
    }
    pub fn push(&mut self, x: T) {
        self.last = Some(x.clone());
        self.q.enqueue(x);
    }
    pub fn pop(&mut self) -> Option<T> {
        self.last = None;
        let n = self.q.len();
        for i in 1..n {
            let x = self.q.dequeue()?;
            if i == n - 1 {
                self.last = Some(x.clone());
            }
            self.q.enqueue(x);
        }
        self.q.dequeue()
    }
    pub fn top(&self) -> Option<&T> {
        self.last.as_ref()
    }
    pub fn len(&self) -> usize {
        self.q.len()
    }
    pub fn is_empty(&self) -> bool {
        self.last.is_none()
    }
}
