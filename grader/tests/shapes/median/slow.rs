// Inserts into a sorted list.

pub struct Median(Vec<i32>);

impl Median {
    pub fn new() -> Self {
        Self(Vec::new())
    }
    pub fn add(&mut self, number: i32) {
        let place = self.0.partition_point(|&other| other < number);
        self.0.insert(place, number);
    }
    pub fn median(&self) -> Option<i32> {
        self.0.get(self.0.len().checked_sub(1)? / 2).copied()
    }
}
