// A segment tree.

pub struct Sums {
    len: usize,
    nodes: Vec<i64>,
}

impl Sums {
    pub fn new(len: usize) -> Self {
        Self {
            len,
            nodes: vec![0; 2 * len],
        }
    }
    pub fn add(&mut self, index: usize, amount: i32) {
        let mut node = self.len + index;
        while node > 0 {
            self.nodes[node] += i64::from(amount);
            node /= 2;
        }
    }
    pub fn prefix(&self, count: usize) -> i64 {
        let (mut left, mut right, mut sum) = (self.len, self.len + count, 0);
        while left < right {
            if left % 2 == 1 {
                sum += self.nodes[left];
                left += 1;
            }
            if right % 2 == 1 {
                sum += self.nodes[right - 1];
            }
            (left, right) = (left / 2, right / 2);
        }
        sum
    }
}
