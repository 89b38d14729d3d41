//! Peeks at the top of the inbox when the outbox is empty.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    read: Stack<T>,
    write: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            read: Stack::new(),
            write: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.write.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        let Self { read, write } = self;
        if read.is_empty() {
            for _ in 0..write.len() {
                read.push(write.pop()?);
            }
        }
        read.pop()
    }
    pub fn peek(&self) -> Option<&T> {
        self.read.peek().or_else(|| self.write.peek())
    }
    pub fn len(&self) -> usize {
        self.read.len() + self.write.len()
    }
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
