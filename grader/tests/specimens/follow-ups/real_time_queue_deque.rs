//! Uses a VecDeque.

use std::collections::VecDeque;

pub struct RealTimeQueue<T>(VecDeque<T>);

impl<T: Clone> RealTimeQueue<T> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }
    pub fn enqueue(&mut self, item: T) {
        self.0.push_back(item);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.0.pop_front()
    }
    pub fn peek(&self) -> Option<&T> {
        self.0.front()
    }
    pub fn len(&self) -> usize {
        self.0.len()
    }
}
