// A ping 3,001 old is kept.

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
        while self.all[0] < t - 3001 {
            self.all.pop_front();
        }
        self.all.len() as i32
    }
}
