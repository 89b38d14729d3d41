// An array with a place for each of the 10,000 calls that LeetCode allows.

struct RecentCounter {
    all: [i32; 10_000],
    start: usize,
    end: usize,
}

impl RecentCounter {
    fn new() -> Self {
        Self {
            all: [0; 10_000],
            start: 0,
            end: 0,
        }
    }
    fn ping(&mut self, t: i32) -> i32 {
        self.all[self.end] = t;
        self.end += 1;
        while t - self.all[self.start] > 3000 {
            self.start += 1;
        }
        (self.end - self.start) as i32
    }
}
