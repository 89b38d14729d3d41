use crate::utils::test_helpers::run_ops;
use std::collections::*;

/// Two stacks, as the question asks.
#[derive(Default)]
struct MyQueue {
    a: VecDeque<i32>,
    b: VecDeque<i32>,
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.a.push_back(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.b.pop_back().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.b.is_empty() {
            self.b.extend(std::iter::from_fn({
                let a = &mut self.a;
                move || a.pop_back()
            }));
        }
        self.b.back().cloned().unwrap()
    }
    fn empty(&self) -> bool { self.a.is_empty() && self.b.is_empty() }
}

/// The shortcut.
#[derive(Default)]
struct MyQueue2(VecDeque<i32>);

impl MyQueue2 {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.0.push_back(x) }
    fn pop(&mut self) -> i32 { self.0.pop_front().unwrap() }
    fn peek(&self) -> i32 { self.0[0] }
    fn empty(&self) -> bool { self.0.is_empty() }
}

#[test]
fn both_agree() {
    run_ops(MyQueue::new());
    run_ops(MyQueue2::new());
}
