pub mod solution {
    pub struct MyQueue { v: Vec<i32> }

    impl MyQueue {
        pub fn new() -> Self { MyQueue { v: Vec::new() } }
        pub fn push(&mut self, x: i32) { self.v.push(x); }
        pub fn pop(&mut self) -> i32 {
            self.v.reverse();
            let x = self.v.pop();
            self.v.reverse();
            x.unwrap()
        }
        pub fn peek(&mut self) -> i32 {
            self.v.reverse();
            let x = self.v.last().cloned();
            self.v.reverse();
            x.unwrap()
        }
        pub fn empty(&self) -> bool { self.v.is_empty() }
    }
}

use solution::MyQueue;

fn main() {
    assert!(MyQueue::new().empty());
}
