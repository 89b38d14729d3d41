//! Refills before and after a dequeue, but never for a peek that follows an enqueue.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    exit: Stack<T>,
    entry: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            exit: Stack::new(),
            entry: Stack::new(),
        }
    }
    fn settle(&mut self) {
        if self.exit.len() == 0 {
            loop {
                match self.entry.pop() {
                    Some(x) => self.exit.push(x),
                    None => break,
                }
            }
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.entry.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.settle();
        let x = self.exit.pop();
        self.settle();
        x
    }
    pub fn peek(&self) -> Option<&T> {
        self.exit.peek()
    }
}
