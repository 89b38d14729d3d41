// Right replies. A pop searches for the highest count.

use std::collections::HashMap;

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, i32>,
    all: Vec<i32>,
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }
    fn push(&mut self, val: i32) {
        *self.counts.entry(val).or_insert(0) += 1;
        self.all.push(val);
    }
    fn pop(&mut self) -> i32 {
        let most = *self.counts.values().max().unwrap();
        let at = self
            .all
            .iter()
            .rposition(|val| self.counts[val] == most)
            .unwrap();
        let val = self.all.remove(at);
        self.counts.insert(val, most - 1);
        val
    }
}
