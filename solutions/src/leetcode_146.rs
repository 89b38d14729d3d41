//! LeetCode 146: a cache that forgets the key that was used least recently.
//!
//! A map finds a key's node, and a doubly linked list keeps the nodes in order of use. A node
//! knows both its neighbours, so it can leave the middle of the list without a search.
//!
//! The nodes live in a `Vec` and link by index, which needs neither `Rc` nor `unsafe`. The list is
//! a circle through one node that holds no key, so no link is ever missing.

use std::collections::HashMap;

/// The node that closes the circle. The oldest comes after it, and the newest before it.
const SENTINEL: usize = 0;

/// A map with a fixed capacity.
pub struct LRUCache {
    capacity: usize,
    /// The index of each key's node.
    places: HashMap<i32, usize>,
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    /// Tells which entry of the map to remove, when this node is the oldest.
    key: i32,
    value: i32,
    older: usize,
    newer: usize,
}

impl LRUCache {
    /// Makes an empty cache with room for `capacity` keys.
    pub fn new(capacity: i32) -> Self {
        assert!(capacity > 0, "there is room for a key");
        Self {
            capacity: capacity as usize,
            places: HashMap::new(),
            nodes: vec![Node::default()],
        }
    }

    /// Gives the value of `key`, which counts as a use, or -1 if it is absent.
    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&at) = self.places.get(&key) else {
            return -1;
        };
        self.unlink(at);
        self.link_as_newest(at);
        self.nodes[at].value
    }

    /// Sets the value of `key`, which counts as a use.
    pub fn put(&mut self, key: i32, value: i32) {
        let at = match self.places.get(&key) {
            Some(&at) => self.unlink(at),
            None => self.make_room(),
        };
        self.nodes[at].key = key;
        self.nodes[at].value = value;
        self.places.insert(key, at);
        self.link_as_newest(at);
    }

    /// Gives a node that is out of the list: a new one, or the oldest if the cache is full.
    fn make_room(&mut self) -> usize {
        if self.places.len() < self.capacity {
            self.nodes.push(Node::default());
            return self.nodes.len() - 1;
        }
        let oldest = self.nodes[SENTINEL].newer;
        self.places.remove(&self.nodes[oldest].key);
        self.unlink(oldest)
    }

    /// Takes the node `at` out of the list, and hands it back.
    fn unlink(&mut self, at: usize) -> usize {
        self.join(self.nodes[at].older, self.nodes[at].newer);
        at
    }

    fn link_as_newest(&mut self, at: usize) {
        self.join(self.nodes[SENTINEL].older, at);
        self.join(at, SENTINEL);
    }

    fn join(&mut self, older: usize, newer: usize) {
        self.nodes[older].newer = newer;
        self.nodes[newer].older = older;
    }
}
