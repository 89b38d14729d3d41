// Right replies, from a heap, in O(log n).

use std::collections::{BinaryHeap, HashMap};

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, i32>,
    heap: BinaryHeap<(i32, i32, i32)>,
    clock: i32,
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }
    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        *count += 1;
        self.clock += 1;
        self.heap.push((*count, self.clock, val));
    }
    fn pop(&mut self) -> i32 {
        let (count, _, val) = self.heap.pop().unwrap();
        self.counts.insert(val, count - 1);
        val
    }
}
