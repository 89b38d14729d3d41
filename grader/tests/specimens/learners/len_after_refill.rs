//! Refills and then counts the outbox, missing late arrivals.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    pair: (Stack<T>, Stack<T>),
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            pair: (Stack::new(), Stack::new()),
        }
    }
    fn view(&mut self) -> &mut Stack<T> {
        let (w, r) = &mut self.pair;
        if r.is_empty() {
            while w.len() > 0 {
                r.push(w.pop().unwrap());
            }
        }
        r
    }
    pub fn enqueue(&mut self, x: T) {
        self.pair.0.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.view().pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.view().peek()
    }
    pub fn len(&mut self) -> usize {
        self.view().len()
    }
}
