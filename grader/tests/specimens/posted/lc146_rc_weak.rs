/*
 * @lc app=leetcode id=146 lang=rust
 *
 * [146] LRU Cache
 */

// @lc code=start
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};
#[derive(Default)]
struct Node { key: i32, val: i32, prev: Weak<RefCell<Node>>, next: Option<Link> }
type Link = Rc<RefCell<Node>>;
struct LRUCache { cap: usize, map: HashMap<i32, Link>, head: Link, tail: Link }
fn join(a: &Link, b: &Link) { a.borrow_mut().next = Some(b.clone()); b.borrow_mut().prev = Rc::downgrade(a); }
fn unlink(n: &Link) {
    let p = n.borrow().prev.upgrade().unwrap();
    let x = n.borrow_mut().next.take().unwrap();
    join(&p, &x);
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl LRUCache {
    fn new(capacity: i32) -> Self {
        let (head, tail) = (Link::default(), Link::default());
        join(&head, &tail);
        Self { cap: capacity as usize, map: HashMap::new(), head, tail }
    }
    fn attach(&self, n: &Link) { let f = self.head.borrow().next.clone().unwrap(); join(n, &f); join(&self.head, n); }
    fn get(&self, key: i32) -> i32 {
        match self.map.get(&key) { Some(n) => { unlink(n); self.attach(n); n.borrow().val } None => -1 }
    }
    fn put(&mut self, key: i32, value: i32) {
        if let Some(n) = self.map.remove(&key) { unlink(&n); }
        if self.map.len() == self.cap {
            let n = self.tail.borrow().prev.upgrade().unwrap();
            unlink(&n);
            self.map.remove(&n.borrow().key);
        }
        let n = Rc::new(RefCell::new(Node { key, val: value, ..Default::default() }));
        self.attach(&n);
        self.map.insert(key, n);
    }
}

/**
 * Your LRUCache object will be instantiated and called as such:
 * let obj = LRUCache::new(2);
 * obj.put(1, 1);
 * let ret_2: i32 = obj.get(1);
 */
// @lc code=end
fn main() {}
