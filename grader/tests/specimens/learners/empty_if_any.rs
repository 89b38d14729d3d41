//! Uses any where it needs all, so one empty stack makes the queue look empty.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    up: Stack<T>,
    down: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            up: Stack::new(),
            down: Stack::new(),
        }
    }
    fn prep(&mut self) {
        let n = if self.down.is_empty() {
            self.up.len()
        } else {
            0
        };
        for _ in 0..n {
            self.down.push(self.up.pop().unwrap());
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.up.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.prep();
        self.down.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.prep();
        self.down.peek()
    }
    pub fn len(&self) -> usize {
        self.up.len() + self.down.len()
    }
    pub fn is_empty(&self) -> bool {
        [&self.up, &self.down].iter().any(|s| s.is_empty())
    }
}
