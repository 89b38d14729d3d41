use std::collections::VecDeque;

/// Admits at most `limit` requests in any 60 seconds.
pub struct RateLimiter {
    limit: usize,
    admitted: VecDeque<u64>,
    last: u64,
}

impl RateLimiter {
    pub fn new(limit: usize) -> Self {
        assert!(limit >= 1);
        Self { limit, admitted: VecDeque::new(), last: 0 }
    }

    /// Whether a request at `time` is admitted.
    pub fn allow(&mut self, time: u64) -> bool {
        self.expire(time);
        let ok = self.admitted.len() < self.limit;
        if ok {
            self.admitted.push_back(time);
        }
        ok
    }

    /// How many admitted requests still count at `time`.
    pub fn used(&mut self, time: u64) -> usize {
        self.expire(time);
        self.admitted.len()
    }

    /// Seconds until a request would be admitted, or `None` if one would be now.
    pub fn wait(&mut self, time: u64) -> Option<u64> {
        self.expire(time);
        (self.admitted.len() == self.limit).then(|| self.admitted[0] + 60 - time)
    }

    fn expire(&mut self, time: u64) {
        assert!(time >= self.last);
        self.last = time;
        while self.admitted.front().is_some_and(|&t| t + 60 <= time) {
            self.admitted.pop_front();
        }
    }
}
