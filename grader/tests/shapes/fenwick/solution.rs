type Sum = i64;

pub struct Sums {
    tree: Vec<Sum>,
}

impl Sums {
    /// Makes `len` zeros.
    pub fn new(len: usize) -> Self {
        Self {
            tree: vec![0; len + 1],
        }
    }

    /// Adds `amount` to the number at `index`.
    pub fn add(&mut self, mut index: usize, amount: i32) {
        index += 1;
        assert!(index < self.tree.len());
        while index < self.tree.len() {
            self.tree[index] += Sum::from(amount);
            index += index & index.wrapping_neg();
        }
    }
}

impl Sums {
    /// Sums the first `count` numbers.
    pub fn prefix(&self, mut count: usize) -> Sum {
        let mut sum = 0;
        while count > 0 {
            sum += self.tree[count];
            count &= count - 1;
        }
        sum
    }
}
