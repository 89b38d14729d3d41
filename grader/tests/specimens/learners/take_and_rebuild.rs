//! Takes the inbox by value and builds a fresh outbox from it.

use kata_kit::Stack;
use std::mem;
pub struct TwoStackQueue<T> {
    head: Stack<T>,
    tail: Stack<T>,
}
fn reversed<T>(mut s: Stack<T>) -> Stack<T> {
    let mut r = Stack::new();
    while let Some(x) = s.pop() {
        r.push(x);
    }
    r
}
impl<T: Default> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            head: Stack::default(),
            tail: Stack::default(),
        }
    }
    fn normalise(&mut self) {
        if self.head.is_empty() {
            self.head = reversed(mem::take(&mut self.tail));
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.tail.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.normalise();
        self.head.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.normalise();
        self.head.peek()
    }
}
