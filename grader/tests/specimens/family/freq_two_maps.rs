// A map from each count to its stack, and the highest count in a field.

use std::collections::HashMap;

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, i32>,
    groups: HashMap<i32, Vec<i32>>,
    most: i32,
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }
    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        *count += 1;
        self.most = self.most.max(*count);
        self.groups.entry(*count).or_default().push(val);
    }
    fn pop(&mut self) -> i32 {
        let group = self.groups.get_mut(&self.most).unwrap();
        let val = group.pop().unwrap();
        if group.is_empty() {
            self.most -= 1;
        }
        *self.counts.get_mut(&val).unwrap() -= 1;
        val
    }
}
