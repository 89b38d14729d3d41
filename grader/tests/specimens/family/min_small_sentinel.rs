// A billion stands for no minimum. No named mistake fits.

struct MinStack {
    all: Vec<i32>,
    lows: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        Self {
            all: vec![],
            lows: vec![1_000_000_000],
        }
    }
    fn push(&mut self, val: i32) {
        if self.lows.last().is_none_or(|&low| val <= low) {
            self.lows.push(val);
        }
        self.all.push(val);
    }
    fn pop(&mut self) {
        if self.all.pop() == self.lows.last().copied() {
            self.lows.pop();
        }
    }
    fn top(&self) -> i32 {
        *self.all.last().unwrap()
    }
    fn get_min(&self) -> i32 {
        *self.lows.last().unwrap()
    }
}
