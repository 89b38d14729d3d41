use std::collections::LinkedList as Stack;

struct MyQueue {
    s1: Stack<i32>,
    s2: Stack<i32>,
    front: i32,
}

impl MyQueue {
    fn new() -> Self {
        MyQueue { s1: Stack::new(), s2: Stack::new(), front: 0 }
    }
    fn push(&mut self, x: i32) {
        if self.s1.is_empty() {
            self.front = x;
        }
        self.s1.push_back(x);
    }
    fn pop(&mut self) -> i32 {
        if self.s2.is_empty() {
            for _ in 0..self.s1.len() {
                self.s2.push_back(self.s1.pop_back().unwrap());
            }
        }
        self.s2.pop_back().unwrap()
    }
    fn peek(&self) -> i32 {
        *self.s2.back().unwrap_or(&self.front)
    }
    fn empty(&self) -> bool {
        self.s1.is_empty() && self.s2.is_empty()
    }
}
