//! Dequeues lazily, but a peek at an empty outbox digs out a clone and puts everything back.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    main: Stack<T>,
    side: Stack<T>,
    seen: Option<T>,
}
fn dump<T>(a: &mut Stack<T>, b: &mut Stack<T>) {
    for _ in 0..a.len() {
        b.push(a.pop().unwrap());
    }
}
impl<T: Clone> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            main: Stack::new(),
            side: Stack::new(),
            seen: None,
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.main.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        if self.side.is_empty() {
            dump(&mut self.main, &mut self.side);
        }
        self.side.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        if !self.side.is_empty() {
            return self.side.peek();
        }
        dump(&mut self.main, &mut self.side);
        self.seen = self.side.peek().cloned();
        dump(&mut self.side, &mut self.main);
        self.seen.as_ref()
    }
}
