// Right replies. An eviction searches for the oldest timestamp.

use std::collections::HashMap;

struct LRUCache {
    capacity: usize,
    clock: u32,
    map: HashMap<i32, (i32, u32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            clock: 0,
            map: HashMap::new(),
        }
    }
    fn get(&mut self, key: i32) -> i32 {
        self.clock += 1;
        self.map.get_mut(&key).map_or(-1, |entry| {
            entry.1 = self.clock;
            entry.0
        })
    }
    fn put(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.map.insert(key, (value, self.clock));
        if self.map.len() > self.capacity {
            let (&oldest, _) = self.map.iter().min_by_key(|(_, entry)| entry.1).unwrap();
            self.map.remove(&oldest);
        }
    }
}
