//! Rotates on push through an extension trait, counting down from its own size.

use kata_kit::Queue;
trait Spin {
    fn spin(&mut self);
}
impl<T> Spin for Queue<T> {
    fn spin(&mut self) {
        if let Some(x) = self.dequeue() {
            self.enqueue(x)
        }
    }
}
pub struct OneQueueStack<T> {
    n: u32,
    ring: Queue<T>,
}
impl<T: std::fmt::Debug> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            n: 0,
            ring: Queue::new(),
        }
    }
    pub fn push(&mut self, x: T) {
        self.ring.enqueue(x);
        let mut left = self.n;
        while left != 0 {
            self.ring.spin();
            left -= 1;
        }
        self.n += 1;
    }
    pub fn pop(&mut self) -> Option<T> {
        self.n = self.n.saturating_sub(1);
        self.ring.dequeue()
    }
    pub fn top(&mut self) -> Option<&T> {
        self.ring.peek()
    }
    pub fn len(&mut self) -> usize {
        self.n as usize
    }
    pub fn is_empty(&mut self) -> bool {
        self.n == 0
    }
}
