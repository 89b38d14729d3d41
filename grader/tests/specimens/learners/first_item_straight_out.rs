//! Sends an item straight to an empty outbox and refills after each dequeue.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    serving: Stack<T>,
    waiting: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            serving: Stack::new(),
            waiting: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        let target = if self.serving.is_empty() {
            &mut self.serving
        } else {
            &mut self.waiting
        };
        target.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        let x = self.serving.pop()?;
        if self.serving.is_empty() {
            loop {
                let Some(y) = self.waiting.pop() else { break };
                self.serving.push(y);
            }
        }
        Some(x)
    }
    pub fn peek(&self) -> Option<&T> {
        self.serving.peek()
    }
    pub fn len(&self) -> usize {
        self.waiting.len() + self.serving.len()
    }
    pub fn is_empty(&self) -> bool {
        self.serving.is_empty()
    }
}
