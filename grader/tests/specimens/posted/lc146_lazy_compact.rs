pub mod lru_cache {
    use std::collections::{HashMap, VecDeque};
    #[derive(Default)]
    pub struct LRUCache { cap: usize, now: u64, m: HashMap<i32, (i32, u64)>, q: VecDeque<(i32, u64)> }
    impl LRUCache {
        pub fn new(capacity: i32) -> Self { Self { cap: capacity as usize, ..Self::default() } }
        pub fn get(&mut self, key: i32) -> i32 { match self.m.get(&key) { Some(&(v, _)) => { self.put(key, v); v } None => -1 } }
        pub fn put(&mut self, key: i32, value: i32) {
            self.now += 1;
            self.m.insert(key, (value, self.now));
            self.q.push_back((key, self.now));
            while self.m.len() > self.cap {
                let (k, t) = self.q.pop_front().unwrap();
                if self.m[&k].1 == t { self.m.remove(&k); }
            }
            if self.q.len() > 3 * self.cap { let m = &self.m; self.q.retain(|(k, t)| m[k].1 == *t); }
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_146() {
            let mut obj = LRUCache::new(2);
            obj.put(1, 1);
            assert_eq!(obj.get(1), 1);
        }
    }
}
