// The differences have only 32 bits.

struct MinStack {
    gaps: Vec<i32>,
    low: i32,
}

impl MinStack {
    fn new() -> Self {
        Self {
            gaps: vec![],
            low: 0,
        }
    }
    fn push(&mut self, val: i32) {
        if self.gaps.is_empty() {
            self.low = val;
        }
        let gap = val - self.low;
        self.gaps.push(gap);
        if gap < 0 {
            self.low = val;
        }
    }
    fn pop(&mut self) {
        let gap = self.gaps.pop().unwrap();
        if gap < 0 {
            self.low -= gap;
        }
    }
    fn top(&self) -> i32 {
        self.low + self.gaps[self.gaps.len() - 1].max(0)
    }
    fn get_min(&self) -> i32 {
        self.low
    }
}
