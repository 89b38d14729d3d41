// By rank, with full path compression.

pub struct Sets {
    parent: Vec<Option<usize>>,
    rank: Vec<u8>,
}

impl Sets {
    pub fn new(n: usize) -> Self {
        Self {
            parent: vec![None; n],
            rank: vec![0; n],
        }
    }
    fn find(&mut self, x: usize) -> usize {
        let Some(parent) = self.parent[x] else {
            return x;
        };
        let root = self.find(parent);
        self.parent[x] = Some(root);
        root
    }
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (low, high) = if self.rank[a] <= self.rank[b] {
                (a, b)
            } else {
                (b, a)
            };
            self.parent[low] = Some(high);
            self.rank[high] = self.rank[high].max(self.rank[low] + 1);
        }
        a != b
    }
    pub fn connected(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }
}
