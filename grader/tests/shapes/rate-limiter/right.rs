pub struct RateLimiter { limit: usize, log: Vec<u64>, start: usize }
impl RateLimiter {
    pub fn new(limit: usize) -> Self { Self { limit, log: vec![], start: 0 } }
    pub fn used(&mut self, time: u64) -> usize {
        while self.start < self.log.len() && time - self.log[self.start] >= 60 { self.start += 1; }
        self.log.len() - self.start
    }
    pub fn allow(&mut self, time: u64) -> bool {
        if self.used(time) >= self.limit { return false; }
        self.log.push(time);
        true
    }
    pub fn wait(&mut self, time: u64) -> Option<u64> {
        if self.used(time) < self.limit { None } else { Some(60 - (time - self.log[self.start])) }
    }
}
