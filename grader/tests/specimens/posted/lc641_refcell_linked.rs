/*
 * @lc app=leetcode id=641 lang=rust
 *
 * [641] Design Circular Deque
 */

// @lc code=start
use std::{cell::RefCell, collections::LinkedList};
struct MyCircularDeque(RefCell<LinkedList<i32>>, usize);
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self(RefCell::default(), k as usize) }
    fn insert_front(&self, value: i32) -> bool { if self.is_full() { return false; } self.0.borrow_mut().push_front(value); true }
    fn insert_last(&self, value: i32) -> bool { if self.is_full() { return false; } self.0.borrow_mut().push_back(value); true }
    fn delete_front(&self) -> bool { self.0.borrow_mut().pop_front().is_some() }
    fn delete_last(&self) -> bool { self.0.borrow_mut().pop_back().is_some() }
    fn get_front(&self) -> i32 { self.0.borrow().front().map_or(-1, |&x| x) }
    fn get_rear(&self) -> i32 { self.0.borrow().back().map_or(-1, |&x| x) }
    fn is_empty(&self) -> bool { self.0.borrow().is_empty() }
    fn is_full(&self) -> bool { self.0.borrow().len() >= self.1 }
}
// @lc code=end

fn main() {
    let mut obj = MyCircularDeque::new(3);
    obj.insert_last(1);
    println!("{}", obj.get_front());
}
