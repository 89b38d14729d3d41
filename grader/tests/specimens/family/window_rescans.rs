// Right replies. The window is searched when its maximum leaves.

use std::collections::VecDeque;

pub struct WindowMaximum {
    size: usize,
    all: VecDeque<i32>,
    max: i32,
}

impl WindowMaximum {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            all: VecDeque::new(),
            max: i32::MIN,
        }
    }
    pub fn push(&mut self, value: i32) -> i32 {
        self.all.push_back(value);
        self.max = self.max.max(value);
        if self.all.len() > self.size && self.all.pop_front() == Some(self.max) {
            self.max = *self.all.iter().max().unwrap();
        }
        self.max
    }
}
