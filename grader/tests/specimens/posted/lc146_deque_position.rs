/*
 * @lc app=leetcode id=146 lang=rust
 *
 * [146] LRU Cache
 */

// @lc code=start
use std::collections::{HashMap, VecDeque};
struct LRUCache { cap: usize, m: HashMap<i32, i32>, q: VecDeque<i32> }
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { cap: capacity as usize, m: HashMap::new(), q: VecDeque::new() } }
    fn touch(&mut self, key: i32) {
        if self.q.back() == Some(&key) { return; }
        let i = self.q.iter().position(|&k| k == key).unwrap();
        self.q.remove(i); self.q.push_back(key);
    }
    fn get(&mut self, key: i32) -> i32 { match self.m.get(&key) { Some(&v) => { self.touch(key); v } None => -1 } }
    fn put(&mut self, key: i32, value: i32) {
        if self.m.insert(key, value).is_some() { return self.touch(key); }
        self.q.push_back(key);
        if self.q.len() > self.cap { self.m.remove(&self.q.pop_front().unwrap()); }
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
// @lc code=end
