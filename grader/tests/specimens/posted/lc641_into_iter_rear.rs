#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::VecDeque;
struct MyCircularDeque { q: VecDeque<i32>, k: usize }
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { q: VecDeque::new(), k: k as usize } }
    fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.q.push_front(value); true }
    fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.q.push_back(value); true }
    fn delete_front(&mut self) -> bool { self.q.pop_front().is_some() }
    fn delete_last(&mut self) -> bool { self.q.pop_back().is_some() }
    fn get_front(&self) -> i32 { self.q.front().copied().unwrap_or(-1) }
    fn get_rear(&self) -> i32 { self.q.clone().into_iter().next_back().unwrap_or(-1) }
    fn is_empty(&self) -> bool { self.q.is_empty() }
    fn is_full(&self) -> bool { self.q.len() == self.k }
}

fn main() {
    let mut obj = MyCircularDeque::new(3);
    obj.insert_last(1);
    println!("{}", obj.get_front());
}
