// `t - 3000` wraps round in the first seconds. No named mistake fits.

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
        while self
            .all
            .front()
            .is_some_and(|&time| (time as u32) < t as u32 - 3000)
        {
            self.all.pop_front();
        }
        self.all.len() as i32
    }
}
