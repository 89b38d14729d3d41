use super::*;
use std::mem;

#[derive(Default)]
struct MyQueue(Vec<i32>, Vec<i32>);

impl MyQueue {
    const fn new() -> Self {
        Self(Vec::new(), Vec::new())
    }
    fn push(&mut self, x: i32) {
        self.0.push(x);
    }
    fn pop(&mut self) -> i32 {
        let x = self.peek();
        self.1.truncate(self.1.len() - 1);
        x
    }
    fn peek(&mut self) -> i32 {
        if self.1.is_empty() {
            self.1 = mem::take(&mut self.0).into_iter().rev().collect::<Vec<_>>();
        }
        match self.1[..] {
            [.., top] => top,
            [] => unreachable!(),
        }
    }
    fn empty(&self) -> bool {
        matches!((self.0.as_slice(), self.1.as_slice()), ([], []))
    }
}
