pub trait Fifo {
    fn new() -> Self;
    fn push(&mut self, x: i32);
    fn pop(&mut self) -> i32;
    fn peek(&mut self) -> i32;
    fn empty(&self) -> bool;
}

type Stack = Vec<i32>;

pub struct MyQueue {
    rear: Stack,
    front: Stack,
}

fn top(stack: &[i32]) -> i32 {
    stack[stack.len() - 1]
}

impl Fifo for MyQueue {
    fn new() -> Self {
        MyQueue { rear: Stack::new(), front: Stack::new() }
    }
    fn push(&mut self, x: i32) {
        self.rear.push(x);
    }
    fn pop(&mut self) -> i32 {
        let x = self.peek();
        self.front.pop();
        x
    }
    fn peek(&mut self) -> i32 {
        if self.front.is_empty() {
            while !self.rear.is_empty() {
                self.front.push(top(&self.rear));
                self.rear.pop();
            }
        }
        top(&self.front)
    }
    fn empty(&self) -> bool {
        self.rear.is_empty() && self.front.is_empty()
    }
}
