// Sums the numbers every time.

pub struct Sums(Vec<i64>);

impl Sums {
    pub fn new(len: usize) -> Self {
        Self(vec![0; len])
    }
    pub fn add(&mut self, index: usize, amount: i32) {
        self.0[index] += i64::from(amount);
    }
    pub fn prefix(&self, count: usize) -> i64 {
        self.0[..count].iter().sum()
    }
}
