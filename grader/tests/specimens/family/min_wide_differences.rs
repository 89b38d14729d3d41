// One stack of differences from the minimum, in 64 bits.

struct MinStack {
    gaps: Vec<i64>,
    low: i64,
}

impl MinStack {
    fn new() -> Self {
        Self {
            gaps: vec![],
            low: 0,
        }
    }
    fn push(&mut self, val: i32) {
        let val = val as i64;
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
        (self.low + self.gaps[self.gaps.len() - 1].max(0)) as i32
    }
    fn get_min(&self) -> i32 {
        self.low as i32
    }
}
