// A pop never restores the minimum.

struct MinStack {
    all: Vec<i32>,
    low: i32,
}

impl MinStack {
    fn new() -> Self {
        Self {
            all: vec![],
            low: i32::MAX,
        }
    }
    fn push(&mut self, val: i32) {
        self.low = self.low.min(val);
        self.all.push(val);
    }
    fn pop(&mut self) {
        self.all.pop();
    }
    fn top(&self) -> i32 {
        *self.all.last().unwrap()
    }
    fn get_min(&self) -> i32 {
        self.low
    }
}
