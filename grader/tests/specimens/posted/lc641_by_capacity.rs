//! # 641. Design Circular Deque
//! https://leetcode.com/problems/design-circular-deque/
#![allow(dead_code)]

use std::collections::VecDeque;
struct MyCircularDeque { q: VecDeque<i32> }
impl MyCircularDeque {
    fn new(k: i32) -> Self { let mut q = VecDeque::new(); q.reserve_exact((k as usize).max(2)); Self { q } }
    fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.q.push_front(value); true }
    fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.q.push_back(value); true }
    fn delete_front(&mut self) -> bool { self.q.pop_front().is_some() }
    fn delete_last(&mut self) -> bool { self.q.pop_back().is_some() }
    fn get_front(&self) -> i32 { *self.q.front().unwrap_or(&-1) }
    fn get_rear(&self) -> i32 { *self.q.back().unwrap_or(&-1) }
    fn is_empty(&self) -> bool { self.q.is_empty() }
    fn is_full(&self) -> bool { self.q.len() == self.q.capacity() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_641() {
        let mut obj = MyCircularDeque::new(3);
        obj.insert_last(1);
        assert_eq!(obj.get_front(), 1);
    }
}
