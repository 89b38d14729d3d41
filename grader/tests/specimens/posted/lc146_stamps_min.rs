use std::collections::HashMap;
struct LRUCache { cap: usize, now: u32, m: HashMap<i32, (u32, i32)> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { cap: capacity as usize, now: 0, m: HashMap::new() } }
    fn get(&mut self, key: i32) -> i32 { self.now += 1; match self.m.get_mut(&key) { Some(e) => { e.0 = self.now; e.1 } None => -1 } }
    fn put(&mut self, key: i32, value: i32) {
        self.now += 1;
        self.m.insert(key, (self.now, value));
        if self.m.len() > self.cap { let k = *self.m.iter().min_by_key(|e| e.1).unwrap().0; self.m.remove(&k); }
    }
}

/**
 * Your LRUCache object will be instantiated and called as such:
 * let obj = LRUCache::new(2);
 * obj.put(1, 1);
 * let ret_2: i32 = obj.get(1);
 */
fn main() {}
