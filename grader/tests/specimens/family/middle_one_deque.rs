// Right replies. Work in the middle shifts half of the values.

use std::collections::VecDeque;

struct FrontMiddleBackQueue {
    all: VecDeque<i32>,
}

impl FrontMiddleBackQueue {
    fn new() -> Self {
        Self {
            all: VecDeque::new(),
        }
    }
    fn push_front(&mut self, val: i32) {
        self.all.push_front(val);
    }
    fn push_middle(&mut self, val: i32) {
        self.all.insert(self.all.len() / 2, val);
    }
    fn push_back(&mut self, val: i32) {
        self.all.push_back(val);
    }
    fn pop_front(&mut self) -> i32 {
        self.all.pop_front().unwrap_or(-1)
    }
    fn pop_middle(&mut self) -> i32 {
        self.all
            .remove(self.all.len().saturating_sub(1) / 2)
            .unwrap_or(-1)
    }
    fn pop_back(&mut self) -> i32 {
        self.all.pop_back().unwrap_or(-1)
    }
}
