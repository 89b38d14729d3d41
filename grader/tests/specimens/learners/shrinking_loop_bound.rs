//! Compares an index with a length that shrinks, so only half the items move.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    pop_side: Stack<T>,
    push_side: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            pop_side: Stack::new(),
            push_side: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.push_side.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        if self.pop_side.len() == 0 {
            let mut i = 0;
            while i < self.push_side.len() {
                self.pop_side.push(self.push_side.pop()?);
                i += 1;
            }
        }
        self.pop_side.pop()
    }
}
