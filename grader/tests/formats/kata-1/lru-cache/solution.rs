//! The entries are kept in order of use, the oldest first.

pub struct LruCache {
    capacity: usize,
    entries: Vec<(u8, i32)>,
}

impl LruCache {
    pub fn new(capacity: usize) -> Self {
        let entries = Vec::new();
        Self { capacity, entries }
    }

    pub fn put(&mut self, key: u8, value: i32) {
        self.entries.retain(|entry| entry.0 != key);
        if self.entries.len() == self.capacity {
            self.entries.remove(0);
        }
        self.entries.push((key, value));
    }

    pub fn get(&mut self, key: u8) -> Option<i32> {
        let &(_, value) = self.entries.iter().find(|entry| entry.0 == key)?;
        self.put(key, value);
        Some(value)
    }

    pub fn oldest(&self) -> u8 {
        self.entries[0].0
    }
}
