// LeetCode's template as it comes, with `&self` and its comments.

use std::cell::RefCell;

struct MinStack {
    all: RefCell<Vec<i32>>,
    lows: RefCell<Vec<i32>>,
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MinStack {
    fn new() -> Self {
        MinStack {
            all: RefCell::new(Vec::new()),
            lows: RefCell::new(vec![i32::MAX]),
        }
    }
    fn push(&self, val: i32) {
        let low = self.get_min().min(val);
        self.all.borrow_mut().push(val);
        self.lows.borrow_mut().push(low);
    }
    fn pop(&self) {
        self.all.borrow_mut().pop();
        self.lows.borrow_mut().pop();
    }
    fn top(&self) -> i32 {
        *self.all.borrow().last().unwrap()
    }
    fn get_min(&self) -> i32 {
        *self.lows.borrow().last().unwrap()
    }
}

/**
 * Your MinStack object will be instantiated and called as such:
 * let obj = MinStack::new();
 * obj.push(val);
 * obj.pop();
 * let ret_3: i32 = obj.top();
 * let ret_4: i32 = obj.get_min();
 */
