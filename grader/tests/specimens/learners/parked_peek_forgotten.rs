//! Parks the peeked item in a field that dequeue never checks.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    shown: Option<T>,
    back: Stack<T>,
    fore: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            shown: None,
            back: Stack::new(),
            fore: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.back.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.shown = None;
        self.fore.pop().or_else(|| {
            for _ in 0..self.back.len() {
                self.fore.push(self.back.pop()?);
            }
            self.fore.pop()
        })
    }
    pub fn peek(&mut self) -> Option<&T> {
        if self.shown.is_none() {
            self.shown = self.dequeue();
        }
        self.shown.as_ref()
    }
}
