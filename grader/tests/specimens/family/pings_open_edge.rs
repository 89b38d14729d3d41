// A ping exactly 3,000 old is dropped.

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
        while self.all[0] <= t - 3000 {
            self.all.pop_front();
        }
        self.all.len() as i32
    }
}
