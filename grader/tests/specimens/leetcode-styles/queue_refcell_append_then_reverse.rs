use std::cell::RefCell;

struct MyQueue {
    a: RefCell<Vec<i32>>,
    b: RefCell<Vec<i32>>,
}

impl MyQueue {
    fn new() -> Self {
        Self { a: RefCell::new(vec![]), b: RefCell::new(vec![]) }
    }
    fn push(&self, x: i32) {
        self.a.borrow_mut().push(x);
    }
    fn shift(&self) {
        let mut b = self.b.borrow_mut();
        if b.is_empty() {
            b.append(&mut self.a.borrow_mut());
            b.reverse();
        }
    }
    fn pop(&self) -> i32 {
        self.shift();
        self.b.borrow_mut().pop().unwrap()
    }
    fn peek(&self) -> i32 {
        self.shift();
        let b = self.b.borrow();
        b[b.len() - 1]
    }
    fn empty(&self) -> bool {
        self.a.borrow().is_empty() && self.b.borrow().is_empty()
    }
}

fn main() {
    let q = MyQueue::new();
    q.push(1);
    println!("{} {:?}", q.peek(), q.b);
}
