//! LeetCode 895: a stack that pops its most frequent value.
//!
//! The first copy of a value goes on the first level, its second copy on the second, and so on.
//! The highest level then holds just the most frequent values. Each level is a stack, so the
//! newest of them is on top, and nothing is ever searched or sorted.

use std::collections::HashMap;

/// A stack that gives its most frequent value first, and the newest of those.
pub struct FreqStack {
    /// How many copies of each value there are.
    counts: HashMap<i32, usize>,
    /// No level is empty.
    levels: Vec<Vec<i32>>,
}

impl FreqStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        Self {
            counts: HashMap::new(),
            levels: Vec::new(),
        }
    }

    /// Puts `val` on top.
    pub fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_default();
        match self.levels.get_mut(*count) {
            Some(level) => level.push(val),
            None => self.levels.push(vec![val]),
        }
        *count += 1;
    }

    /// Removes the most frequent value. Of several, it takes the one nearest the top.
    pub fn pop(&mut self) -> i32 {
        let highest = self.levels.last_mut().expect("the stack is not empty");
        let val = highest.pop().expect("no level is empty");
        // The value has one copy left on each level beneath.
        match self.levels.len() - 1 {
            0 => self.counts.remove(&val),
            count => self.counts.insert(val, count),
        };
        self.levels.pop_if(|level| level.is_empty());
        val
    }
}
