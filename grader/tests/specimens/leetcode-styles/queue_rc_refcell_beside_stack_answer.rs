use std::cell::RefCell;
use std::rc::Rc;

// day 10, part one: 225
struct MyStack { v: Vec<i32> }
impl MyStack {
    fn new() -> Self { MyStack { v: vec![] } }
    fn push(&mut self, x: i32) { self.v.push(x) }
    fn pop(&mut self) -> i32 { self.v.pop().unwrap() }
    fn top(&self) -> i32 { *self.v.last().unwrap() }
    fn empty(&self) -> bool { self.v.is_empty() }
}

// day 10, part two: 232, reusing the stack above
struct MyQueue {
    a: Rc<RefCell<MyStack>>,
    b: Rc<RefCell<MyStack>>,
}
impl MyQueue {
    fn new() -> Self {
        let make = || Rc::new(RefCell::new(MyStack::new()));
        MyQueue { a: make(), b: make() }
    }
    fn push(&self, x: i32) {
        println!("push {}", x);
        self.a.borrow_mut().push(x)
    }
    fn pop(&self) -> i32 {
        self.peek();
        self.b.borrow_mut().pop()
    }
    fn peek(&self) -> i32 {
        let (mut a, mut b) = (self.a.borrow_mut(), self.b.borrow_mut());
        if b.empty() {
            while !a.empty() { b.push(a.pop()); }
        }
        b.top()
    }
    fn empty(&self) -> bool { self.a.borrow().empty() && self.b.borrow().empty() }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let q = MyQueue::new();
    for a in &args { q.push(a.parse()?); }
    Ok(())
}
