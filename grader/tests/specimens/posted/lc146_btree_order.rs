#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::{BTreeMap, HashMap};
#[derive(Default)]
struct LRUCache { cap: usize, now: u64, m: HashMap<i32, u64>, order: BTreeMap<u64, (i32, i32)> }
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { cap: capacity as usize, ..Default::default() } }
    fn get(&mut self, key: i32) -> i32 {
        let Some(t) = self.m.get(&key) else { return -1 };
        let v = self.order[t].1;
        self.put(key, v);
        v
    }
    fn put(&mut self, key: i32, value: i32) {
        self.now += 1;
        if let Some(t) = self.m.insert(key, self.now) { self.order.remove(&t); }
        self.order.insert(self.now, (key, value));
        if self.m.len() > self.cap { let (_, (k, _)) = self.order.pop_first().unwrap(); self.m.remove(&k); }
    }
}
