// A `get` leaves the order alone.

use std::collections::{HashMap, VecDeque};

struct LRUCache {
    capacity: usize,
    clock: u32,
    map: HashMap<i32, (i32, u32)>,
    uses: VecDeque<(i32, u32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            clock: 0,
            map: HashMap::new(),
            uses: VecDeque::new(),
        }
    }
    fn touch(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.map.insert(key, (value, self.clock));
        self.uses.push_back((key, self.clock));
    }
    fn evict(&mut self) {
        while let Some((key, time)) = self.uses.pop_front() {
            if self.map.get(&key).is_some_and(|entry| entry.1 == time) {
                self.map.remove(&key);
                return;
            }
        }
    }
    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.map.get(&key) else {
            return -1;
        };
        value
    }
    fn put(&mut self, key: i32, value: i32) {
        if !self.map.contains_key(&key) && self.map.len() == self.capacity {
            self.evict();
        }
        self.touch(key, value);
    }
}
