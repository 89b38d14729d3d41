// 146. LRU Cache
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
use std::collections::{HashMap, VecDeque};
struct LRUCache { cap: usize, now: u32, m: HashMap<i32, (i32, u32)>, q: VecDeque<(i32, u32)> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { cap: capacity as usize, now: 0, m: HashMap::new(), q: VecDeque::new() } }
    fn store(&mut self, k: i32, v: i32) { self.now += 1; self.m.insert(k, (v, self.now)); self.q.push_back((k, self.now)); }
    fn get(&mut self, key: i32) -> i32 { match self.m.get(&key) { Some(&(v, _)) => { self.store(key, v); v } None => -1 } }
    fn put(&mut self, key: i32, value: i32) {
        if self.m.get(&key).map(|e| e.0) == Some(value) { return; }
        self.store(key, value);
        while self.m.len() > self.cap {
            let (k, t) = self.q.pop_front().unwrap();
            if self.m[&k].1 == t { self.m.remove(&k); }
        }
    }
}

/**
 * Your LRUCache object will be instantiated and called as such:
 * let obj = LRUCache::new(2);
 * obj.put(1, 1);
 * let ret_2: i32 = obj.get(1);
 */
//leetcode submit region end(Prohibit modification and deletion)
fn main() {}
