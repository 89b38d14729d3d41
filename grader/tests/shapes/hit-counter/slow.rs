// Counts them all again.

pub struct HitCounter(Vec<u64>);

impl HitCounter {
    pub fn new() -> Self {
        Self(Vec::new())
    }
    pub fn hit(&mut self, time: u64) {
        self.0.push(time);
    }
    pub fn count(&mut self, time: u64) -> usize {
        self.0.iter().filter(|&&hit| time - hit < 3600).count()
    }
}
