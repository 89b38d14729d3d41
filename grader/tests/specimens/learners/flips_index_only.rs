//! Flips which stack is read instead of pouring one into the other.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    read: usize,
    buffers: [Stack<T>; 2],
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            read: 0,
            buffers: [Stack::new(), Stack::new()],
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.buffers[self.read ^ 1].push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        if self.buffers[self.read].is_empty() {
            self.read ^= 1;
        }
        self.buffers[self.read].pop()
    }
}
