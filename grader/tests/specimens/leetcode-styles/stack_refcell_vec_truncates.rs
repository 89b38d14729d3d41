use std::cell::RefCell;

#[derive(Debug, Default)]
struct MyStack(RefCell<Vec<i32>>);

impl MyStack {
    fn new() -> Self { Self::default() }
    fn push(&self, x: i32) { self.0.borrow_mut().push(x) }
    fn pop(&self) -> i32 {
        let x = self.top();
        let n = self.0.borrow().len();
        self.0.borrow_mut().truncate(n - 1);
        x
    }
    fn top(&self) -> i32 {
        match self.0.borrow().as_slice() {
            &[.., x] => x,
            _ => 0,
        }
    }
    fn empty(&self) -> bool { self.0.borrow().is_empty() }
}
