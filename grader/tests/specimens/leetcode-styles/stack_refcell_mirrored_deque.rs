use std::{cell::RefCell, collections::VecDeque as Queue, rc::Rc};

// Entra pela frente, sai por trás.
struct MyStack {
    fila: Rc<RefCell<Queue<i32>>>,
}

impl MyStack {
    fn new() -> Self { MyStack { fila: Rc::new(RefCell::new(Queue::new())) } }
    fn push(&self, x: i32) {
        let mut f = self.fila.borrow_mut();
        f.push_front(x);
        for _ in 1..f.len() {
            let v = f.pop_back().unwrap();
            f.push_front(v);
        }
    }
    fn pop(&self) -> i32 { self.fila.borrow_mut().pop_back().unwrap() }
    fn top(&self) -> i32 { *self.fila.borrow().back().unwrap() }
    fn empty(&self) -> bool { self.fila.borrow().is_empty() }
}
