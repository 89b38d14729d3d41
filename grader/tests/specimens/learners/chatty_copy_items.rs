//! Prints as it works, and copies each top before popping it.

use kata_kit::Stack;
use std::fmt::Debug;
#[derive(Debug)]
pub struct TwoStackQueue<T> {
    a: Stack<T>,
    b: Stack<T>,
}
impl<T: Copy + Debug + Ord> TwoStackQueue<T> {
    pub fn new() -> Self {
        println!("new queue");
        Self {
            a: Stack::new(),
            b: Stack::new(),
        }
    }
    fn mv(&mut self) {
        if self.b.len() == 0 {
            eprintln!("moving {} items", self.a.len());
            while let Some(&x) = self.a.peek() {
                self.b.push(x);
                self.a.pop();
            }
        }
    }
    pub fn enqueue(&mut self, x: T) {
        print!("in {x:?} ");
        self.a.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.mv();
        let x = self.b.pop();
        println!("out {x:?}");
        x
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.mv();
        self.b.peek()
    }
}
