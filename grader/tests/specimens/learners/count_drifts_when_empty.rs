//! Lowers a signed count on a failed dequeue too, so later sizes are short.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    total: i64,
    a: Stack<T>,
    b: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            total: 0,
            a: Stack::new(),
            b: Stack::new(),
        }
    }
    fn fill(&mut self) {
        if self.b.is_empty() {
            while let Some(x) = self.a.pop() {
                self.b.push(x);
            }
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.total += 1;
        self.a.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.total -= 1;
        self.fill();
        self.b.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.fill();
        self.b.peek()
    }
    pub fn len(&self) -> usize {
        self.total.max(0) as usize
    }
    pub fn is_empty(&self) -> bool {
        self.a.is_empty() && self.b.is_empty()
    }
}
