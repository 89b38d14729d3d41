//! The generic code of `std` that LeetCode's answers use most, compiled ahead for their types.
//!
//! This file is a crate of its own, and nothing in it is ever called. It is compiled just as an
//! answer is, so the steps are the same. rustc then links each answer to these copies where it
//! would have compiled its own, which for a `HashMap` is over a third of its time.

// That has the function that each step calls.
extern crate kata_kit;

use std::collections::{HashMap, VecDeque};
use std::hint::black_box;

/// Names each instance.
pub fn all() {
    map::<i32, i32>();
    map::<i32, usize>();
    map::<i32, Vec<i32>>();
    row::<i32>();
    row::<(i32, i32)>();
    row::<Vec<i32>>();
    deque();
}

fn map<K: Default + Eq + std::hash::Hash, V: Default>() {
    let (key, value) = (K::default, V::default);
    let mut map = black_box([HashMap::new(), HashMap::with_capacity(1)]);
    let map = &mut map[0];
    black_box((map.insert(key(), value()), map.remove(&key()), map.len()));
    black_box((map.get(&key()), map.contains_key(&key()), &map[&key()]));
    black_box(map.get_mut(&key()));
    black_box(map.entry(key()).or_insert(value()));
    black_box(map.entry(key()).or_default());
}

fn row<T: Clone + Default>() {
    let mut rows = black_box([vec![T::default(); 2], Vec::new(), Vec::with_capacity(1)]);
    let row = &mut rows[0];
    row.push(T::default());
    black_box((row.pop(), row.last(), &row[0], row.is_empty()));
    black_box(row.last_mut());
    black_box(&mut row[0]);
}

fn deque() {
    let mut deque = black_box(VecDeque::<i32>::new());
    deque.push_back(0);
    deque.push_front(0);
    black_box((
        deque.pop_back(),
        deque.pop_front(),
        deque.front(),
        deque.back(),
    ));
}
