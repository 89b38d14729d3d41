// Candidates leave by value, but an equal one is dropped.

use std::collections::VecDeque;

pub struct WindowMaximum {
    size: usize,
    all: VecDeque<i32>,
    highs: VecDeque<i32>,
}

impl WindowMaximum {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            all: VecDeque::new(),
            highs: VecDeque::new(),
        }
    }
    pub fn push(&mut self, value: i32) -> i32 {
        if self.all.len() == self.size && self.all.pop_front() == self.highs.front().copied() {
            self.highs.pop_front();
        }
        self.all.push_back(value);
        while self.highs.back().is_some_and(|&high| high <= value) {
            self.highs.pop_back();
        }
        self.highs.push_back(value);
        self.highs[0]
    }
}
