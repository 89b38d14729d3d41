// `count_below` is O(n), and the rest are O(1).

use std::fmt;

pub struct Bag {
    entries: Vec<Entry>,
    marked: u32,
}

struct Entry {
    value: i16,
}

impl Entry {
    pub fn new(value: i16) -> Self {
        Self { value }
    }
    pub fn is_below(&self, limit: i16) -> bool {
        self.value < limit
    }
}

impl Bag {
    pub const fn new() -> Self {
        Self {
            entries: Vec::new(),
            marked: 0,
        }
    }
    pub fn add(&mut self, value: i16, is_marked: bool) {
        self.entries.push(Entry::new(value));
        self.marked += u32::from(is_marked);
    }
    pub fn marked(&self) -> u32 {
        self.marked
    }
    pub fn count_below(&self, limit: i16) -> usize {
        self.entries
            .iter()
            .filter(|entry| entry.is_below(limit))
            .count()
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} entries", self.entries.len())
    }
}
