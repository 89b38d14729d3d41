// A new minimum is stored as twice itself less the old one, in 32 bits.

struct MinStack {
    all: Vec<i32>,
    low: i32,
}

impl MinStack {
    fn new() -> Self {
        Self {
            all: vec![],
            low: 0,
        }
    }
    fn push(&mut self, val: i32) {
        if self.all.is_empty() {
            self.low = val;
        }
        if val < self.low {
            self.all.push(2 * val - self.low);
            self.low = val;
        } else {
            self.all.push(val);
        }
    }
    fn pop(&mut self) {
        let top = self.all.pop().unwrap();
        if top < self.low {
            self.low = 2 * self.low - top;
        }
    }
    fn top(&self) -> i32 {
        self.low.max(*self.all.last().unwrap())
    }
    fn get_min(&self) -> i32 {
        self.low
    }
}
