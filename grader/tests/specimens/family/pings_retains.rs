// Right replies. Every call filters the whole window.

use std::collections::VecDeque;

struct RecentCounter {
    all: VecDeque<i32>,
}

impl RecentCounter {
    fn new() -> Self {
        Self {
            all: VecDeque::new(),
        }
    }
    fn ping(&mut self, t: i32) -> i32 {
        self.all.push_back(t);
        self.all.retain(|&time| time >= t - 3000);
        self.all.len() as i32
    }
}
