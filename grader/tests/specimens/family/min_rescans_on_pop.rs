// Right replies. Popping the minimum starts a scan.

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
        if self.all.pop() == Some(self.low) {
            self.low = self.all.iter().copied().min().unwrap_or(i32::MAX);
        }
    }
    fn top(&self) -> i32 {
        *self.all.last().unwrap()
    }
    fn get_min(&self) -> i32 {
        self.low
    }
}
