//! Wraps the stacks in RefCell so that the transfer takes &self.

use kata_kit::Stack;
use std::cell::RefCell;
pub struct TwoStackQueue<T> {
    old: RefCell<Stack<T>>,
    young: RefCell<Stack<T>>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            old: RefCell::new(Stack::new()),
            young: RefCell::new(Stack::new()),
        }
    }
    fn age(&self) {
        let mut old = self.old.borrow_mut();
        if old.len() > 0 {
            return;
        }
        let mut young = self.young.borrow_mut();
        while let Some(v) = young.pop() {
            old.push(v);
        }
    }
    pub fn enqueue(&mut self, v: T) {
        self.young.borrow_mut().push(v);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.age();
        self.old.borrow_mut().pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.age();
        self.old.get_mut().peek()
    }
    pub fn len(&self) -> usize {
        self.age();
        self.old.borrow().len() + self.young.borrow().len()
    }
}
