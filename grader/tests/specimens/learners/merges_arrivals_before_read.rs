//! Before a read, slides any new arrivals under the ready items by moving them all.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    ready: Stack<T>,
    fresh: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            ready: Stack::new(),
            fresh: Stack::new(),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.fresh.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        while !self.fresh.is_empty() {
            self.merge();
        }
        self.ready.pop()
    }
    fn merge(&mut self) {
        if self.ready.is_empty() {
            while let Some(x) = self.fresh.pop() {
                self.ready.push(x);
            }
            return;
        }
        let newest = self.fresh.pop().unwrap();
        if !self.fresh.is_empty() {
            self.merge();
        }
        while let Some(x) = self.ready.pop() {
            self.fresh.push(x);
        }
        self.ready.push(newest);
        while let Some(x) = self.fresh.pop() {
            self.ready.push(x);
        }
    }
}
