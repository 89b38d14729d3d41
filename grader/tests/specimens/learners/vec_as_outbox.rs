//! Takes arrivals on a kit stack but serves them from a Vec.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    arrivals: Stack<T>,
    ready: Vec<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            arrivals: Stack::new(),
            ready: vec![],
        }
    }
    fn collect(&mut self) {
        if self.ready.is_empty() {
            self.ready
                .extend(std::iter::from_fn(|| self.arrivals.pop()));
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.arrivals.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.collect();
        self.ready.pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.collect();
        self.ready.last()
    }
    pub fn len(&self) -> usize {
        self.arrivals.len() + self.ready.len()
    }
}
