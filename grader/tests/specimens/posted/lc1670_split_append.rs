#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::LinkedList;
struct FrontMiddleBackQueue { l: LinkedList<i32> }
impl FrontMiddleBackQueue {
    fn new() -> Self { Self { l: LinkedList::new() } }
    fn push_front(&mut self, val: i32) { self.l.push_front(val) }
    fn push_middle(&mut self, val: i32) { let mut t = self.l.split_off(self.l.len() / 2); self.l.push_back(val); self.l.append(&mut t); }
    fn push_back(&mut self, val: i32) { self.l.push_back(val) }
    fn pop_front(&mut self) -> i32 { self.l.pop_front().unwrap_or(-1) }
    fn pop_middle(&mut self) -> i32 {
        let mut t = self.l.split_off((self.l.len() + 1) / 2);
        let v = self.l.pop_back();
        self.l.append(&mut t);
        v.unwrap_or(-1)
    }
    fn pop_back(&mut self) -> i32 { self.l.pop_back().unwrap_or(-1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_1670() {
        let mut obj = FrontMiddleBackQueue::new();
        obj.push_front(1);
        assert_eq!(obj.pop_back(), 1);
    }
}
