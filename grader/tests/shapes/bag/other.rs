// Two lists.

pub struct Bag([Vec<i16>; 2]);

impl Bag {
    pub fn new() -> Self {
        Self([Vec::new(), Vec::new()])
    }
    pub fn add(&mut self, value: i16, is_marked: bool) {
        self.0[usize::from(is_marked)].push(value);
    }
    pub fn marked(&self) -> u32 {
        self.0[1].len() as u32
    }
    pub fn count_below(&self, limit: i16) -> usize {
        self.0
            .concat()
            .into_iter()
            .filter(|&value| value < limit)
            .count()
    }
}
