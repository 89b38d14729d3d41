// `marked` is O(n) too.

pub struct Bag(Vec<(i16, bool)>);

impl Bag {
    pub fn new() -> Self {
        Self(Vec::new())
    }
    pub fn add(&mut self, value: i16, is_marked: bool) {
        self.0.push((value, is_marked));
    }
    pub fn marked(&self) -> u32 {
        self.0.iter().filter(|entry| entry.1).count() as u32
    }
    pub fn count_below(&self, limit: i16) -> usize {
        self.0.iter().filter(|entry| entry.0 < limit).count()
    }
}
