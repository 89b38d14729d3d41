// Keeps every hit, and the place of the first that is still recent.

pub struct HitCounter {
    hits: Vec<u64>,
    start: usize,
}

impl HitCounter {
    pub fn new() -> Self {
        Self {
            hits: Vec::new(),
            start: 0,
        }
    }
    pub fn hit(&mut self, time: u64) {
        self.hits.push(time);
    }
    pub fn count(&mut self, time: u64) -> usize {
        while self.start < self.hits.len() && time - self.hits[self.start] >= 3600 {
            self.start += 1;
        }
        self.hits.len() - self.start
    }
}
