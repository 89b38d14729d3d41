// One ordered set, and the entry that is in the middle of it.

use std::collections::BTreeSet;

pub struct Median {
    entries: BTreeSet<(i32, usize)>,
    middle: Option<(i32, usize)>,
}

impl Median {
    pub fn new() -> Self {
        Self {
            entries: BTreeSet::new(),
            middle: None,
        }
    }
    pub fn add(&mut self, number: i32) {
        let entry = (number, self.entries.len());
        self.entries.insert(entry);
        let is_odd = self.entries.len() % 2 == 1;
        self.middle = match self.middle {
            None => Some(entry),
            Some(old) if entry < old && !is_odd => self.entries.range(..old).next_back().copied(),
            Some(old) if entry > old && is_odd => self.entries.range(old..).nth(1).copied(),
            old => old,
        };
    }
    pub fn median(&self) -> Option<i32> {
        self.middle.map(|entry| entry.0)
    }
}
