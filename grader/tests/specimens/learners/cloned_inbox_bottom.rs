//! Remembers a clone of the bottom of the inbox, so peek never transfers.

use kata_kit::Stack;
pub struct TwoStackQueue<T: Clone> {
    s1: Stack<T>,
    s2: Stack<T>,
    bottom: Option<T>,
}
impl<T: Clone> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            s1: Stack::new(),
            s2: Stack::new(),
            bottom: None,
        }
    }
    pub fn enqueue(&mut self, x: T) {
        if self.s1.is_empty() {
            self.bottom = Some(x.clone());
        }
        self.s1.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        if self.s2.is_empty() {
            self.bottom = None;
            while !self.s1.is_empty() {
                self.s2.push(self.s1.pop().unwrap());
            }
        }
        self.s2.pop()
    }
    pub fn peek(&self) -> Option<&T> {
        self.s2.peek().or(self.bottom.as_ref())
    }
    pub fn len(&self) -> usize {
        self.s1.len() + self.s2.len()
    }
    pub fn is_empty(&self) -> bool {
        self.peek().is_none()
    }
}
