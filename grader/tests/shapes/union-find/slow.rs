// Each union goes through every label.

pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(n: usize) -> Self {
        Self((0..n).collect())
    }
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (old, new) = (self.0[a], self.0[b]);
        if old == new {
            return false;
        }
        for label in self.0.iter_mut().filter(|label| **label == old) {
            *label = new;
        }
        true
    }
    pub fn connected(&mut self, a: usize, b: usize) -> bool {
        self.0[a] == self.0[b]
    }
}
