//! Pours whenever the rear outgrows the front, even onto waiting items.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    front: Stack<T>,
    rear: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            front: Stack::new(),
            rear: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.rear.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        let n = self.rear.len();
        if n > self.front.len() {
            (0..n).for_each(|_| self.front.push(self.rear.pop().unwrap()));
        }
        self.front.pop()
    }
}
