//! Swaps the stacks, pours using a count field, then swaps them back.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    count: usize,
    left: Stack<T>,
    right: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            count: 0,
            left: Stack::new(),
            right: Stack::new(),
        }
    }
    fn flip(&mut self) {
        if self.right.peek().is_none() {
            std::mem::swap(&mut self.left, &mut self.right);
            for _ in 0..self.count {
                self.left.push(self.right.pop().expect("counted"));
            }
            std::mem::swap(&mut self.left, &mut self.right);
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.count += 1;
        self.left.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.flip();
        self.right.pop().inspect(|_| self.count -= 1)
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.flip();
        self.right.peek()
    }
    pub fn len(&self) -> usize {
        self.count
    }
}
