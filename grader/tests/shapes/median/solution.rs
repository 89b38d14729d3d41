use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct Median {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl Median {
    pub fn add(&mut self, number: i32) {
        self.lower.push(number);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|least| least.0));
        }
    }

    /// Of two middle numbers, the lower.
    pub fn median(&self) -> Option<i32> {
        self.lower.peek().copied()
    }
}
