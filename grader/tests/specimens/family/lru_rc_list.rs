// A doubly linked list of `Rc<RefCell<Node>>`, between two dummy nodes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

type Link = Rc<RefCell<Node>>;

#[derive(Default)]
struct Node {
    key: i32,
    value: i32,
    prev: Weak<RefCell<Node>>,
    next: Option<Link>,
}

struct LRUCache {
    capacity: usize,
    map: HashMap<i32, Link>,
    head: Link,
    tail: Link,
}

fn join(a: &Link, b: &Link) {
    a.borrow_mut().next = Some(b.clone());
    b.borrow_mut().prev = Rc::downgrade(a);
}

fn detach(node: &Link) {
    let prev = node.borrow().prev.upgrade().unwrap();
    let next = node.borrow_mut().next.take().unwrap();
    join(&prev, &next);
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl LRUCache {
    fn new(capacity: i32) -> Self {
        let (head, tail) = (Link::default(), Link::default());
        join(&head, &tail);
        LRUCache {
            capacity: capacity as usize,
            map: HashMap::with_capacity(capacity as usize),
            head,
            tail,
        }
    }
    fn attach(&self, node: &Link) {
        let last = self.tail.borrow().prev.upgrade().unwrap();
        join(&last, node);
        join(node, &self.tail);
    }
    fn get(&self, key: i32) -> i32 {
        match self.map.get(&key) {
            Some(node) => {
                detach(node);
                self.attach(node);
                node.borrow().value
            }
            None => -1,
        }
    }
    fn put(&mut self, key: i32, value: i32) {
        if let Some(old) = self.map.remove(&key) {
            detach(&old);
        } else if self.map.len() == self.capacity {
            let oldest = self.head.borrow().next.clone().unwrap();
            detach(&oldest);
            self.map.remove(&oldest.borrow().key);
        }
        let node = Rc::new(RefCell::new(Node {
            key,
            value,
            ..Default::default()
        }));
        self.attach(&node);
        self.map.insert(key, node);
    }
}

/**
 * Your LRUCache object will be instantiated and called as such:
 * let obj = LRUCache::new(capacity);
 * let ret_1: i32 = obj.get(key);
 * obj.put(key, value);
 */
