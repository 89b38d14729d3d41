use std::cell::RefCell;
use std::collections::{hash_map::Entry, HashMap, LinkedList};
struct LRUCache { cap: usize, m: RefCell<HashMap<i32, (i32, u32)>>, log: RefCell<LinkedList<i32>> }
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { cap: capacity as usize, m: Default::default(), log: Default::default() } }
    fn get(&self, key: i32) -> i32 {
        self.m.borrow_mut().get_mut(&key).map_or(-1, |e| { e.1 += 1; self.log.borrow_mut().push_back(key); e.0 })
    }
    fn put(&self, key: i32, value: i32) {
        let (mut m, mut log) = (self.m.borrow_mut(), self.log.borrow_mut());
        let e = m.entry(key).or_default();
        *e = (value, e.1 + 1);
        log.push_back(key);
        while m.len() > self.cap {
            if let Entry::Occupied(mut o) = m.entry(log.pop_front().unwrap()) {
                o.get_mut().1 -= 1;
                if o.get().1 == 0 { o.remove(); }
            }
        }
    }
}

fn main() {
    let mut obj = LRUCache::new(2);
    obj.put(1, 1);
    println!("{}", obj.get(1));
}
