/*
 * @lc app=leetcode id=622 lang=rust
 *
 * [622] Design Circular Queue
 */

// @lc code=start
use std::{cell::RefCell, rc::Rc};
struct Node { val: i32, next: Option<Rc<RefCell<Node>>> }
struct MyCircularQueue { head: Rc<RefCell<Node>>, tail: Rc<RefCell<Node>>, len: i32, k: i32 }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularQueue {
    fn new(k: i32) -> Self {
        let tail = Rc::new(RefCell::new(Node { val: 0, next: None }));
        let mut head = tail.clone();
        for _ in 1..k { head = Rc::new(RefCell::new(Node { val: 0, next: Some(head) })); }
        tail.borrow_mut().next = Some(head.clone());
        Self { head, tail, len: 0, k }
    }
    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() { return false; }
        let n = self.tail.borrow().next.clone().unwrap();
        n.borrow_mut().val = value;
        self.tail = n; self.len += 1; true
    }
    fn de_queue(&mut self) -> bool {
        if self.is_empty() { return false; }
        let n = self.head.borrow().next.clone().unwrap();
        self.head = n; self.len -= 1; true
    }
    fn front(&self) -> i32 { if self.is_empty() { -1 } else { self.head.borrow().val } }
    fn rear(&self) -> i32 { if self.is_empty() { -1 } else { self.tail.borrow().val } }
    fn is_empty(&self) -> bool { self.len == 0 }
    fn is_full(&self) -> bool { self.len == self.k }
}

/*
 * Your MyCircularQueue object will be instantiated and called as such:
 * let obj = MyCircularQueue::new(3);
 * obj.en_queue(1);
 * let ret_2: i32 = obj.rear();
 */
// @lc code=end
