//! Guards the transfer in dequeue, but checks the wrong stack in peek.

use kata_kit::Stack;
pub struct TwoStackQueue<T>(Stack<T>, Stack<T>);
fn tip<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    for x in std::iter::from_fn(|| from.pop()) {
        to.push(x);
    }
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self(Stack::new(), Stack::new())
    }
    pub fn enqueue(&mut self, x: T) {
        self.1.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        if self.0.is_empty() {
            tip(&mut self.1, &mut self.0);
        }
        self.0.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        if !self.1.is_empty() {
            tip(&mut self.1, &mut self.0);
        }
        self.0.peek()
    }
}
