//! Lifts every item onto a scratch stack to put each new one at the bottom.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    line: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self { line: Stack::new() }
    }
    pub fn enqueue(&mut self, x: T) {
        let mut scratch = Stack::new();
        for _ in 0..self.line.len() {
            scratch.push(self.line.pop().unwrap());
        }
        scratch.push(x);
        for _ in 0..scratch.len() {
            self.line.push(scratch.pop().unwrap());
        }
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.line.pop()
    }
    pub fn peek(&self) -> Option<&T> {
        self.line.peek()
    }
    pub fn len(&self) -> usize {
        self.line.len()
    }
}
