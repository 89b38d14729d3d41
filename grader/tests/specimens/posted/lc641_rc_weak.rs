// 641. Design Circular Deque
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
use std::cell::RefCell;
use std::rc::{Rc, Weak};
type Link = Option<Rc<RefCell<Node>>>;
struct Node { v: i32, prev: Weak<RefCell<Node>>, next: Link }
struct MyCircularDeque { head: Link, tail: Weak<RefCell<Node>>, n: i32, k: i32 }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { head: None, tail: Weak::new(), n: 0, k } }
    fn insert_front(&mut self, v: i32) -> bool {
        if self.is_full() { return false; }
        let x = Rc::new(RefCell::new(Node { v, prev: Weak::new(), next: self.head.clone() }));
        match &self.head { Some(h) => h.borrow_mut().prev = Rc::downgrade(&x), None => self.tail = Rc::downgrade(&x) }
        self.head = Some(x); self.n += 1; true
    }
    fn insert_last(&mut self, v: i32) -> bool {
        if self.is_full() { return false; }
        let Some(t) = self.tail.upgrade() else { return self.insert_front(v) };
        let x = Rc::new(RefCell::new(Node { v, prev: self.tail.clone(), next: None }));
        self.tail = Rc::downgrade(&x);
        t.borrow_mut().next = Some(x); self.n += 1; true
    }
    fn delete_front(&mut self) -> bool {
        let Some(h) = self.head.take() else { return false };
        self.head = h.borrow_mut().next.take(); self.n -= 1; true
    }
    fn delete_last(&mut self) -> bool {
        let Some(t) = self.tail.upgrade() else { return false };
        self.tail = t.borrow().prev.clone();
        match self.tail.upgrade() { Some(p) => p.borrow_mut().next = None, None => self.head = None }
        self.n -= 1; true
    }
    fn get_front(&self) -> i32 { self.head.as_ref().map_or(-1, |n| n.borrow().v) }
    fn get_rear(&self) -> i32 { self.tail.upgrade().map_or(-1, |n| n.borrow().v) }
    fn is_empty(&self) -> bool { self.n == 0 }
    fn is_full(&self) -> bool { self.n == self.k }
}

/**
 * Your MyCircularDeque object will be instantiated and called as such:
 * let obj = MyCircularDeque::new(3);
 * obj.insert_last(1);
 * let ret_2: i32 = obj.get_front();
 */
//leetcode submit region end(Prohibit modification and deletion)
fn main() {}
