use std::collections::LinkedList;

// q1 giữ phần tử mới nhất, q2 giữ phần còn lại
#[derive(Default)]
pub(crate) struct MyStack { q1: LinkedList<i32>, q2: LinkedList<i32> }

impl MyStack {
    pub(crate) fn new() -> Self { Self { ..Default::default() } }
    pub(crate) fn push(&mut self, x: i32) {
        if let Some(v) = self.q1.pop_front() { self.q2.push_back(v); }
        self.q1.push_back(x);
    }
    pub(crate) fn pop(&mut self) -> i32 {
        let x = self.q1.pop_front().unwrap();
        while self.q2.len() > 1 {
            self.q1.push_back(self.q2.pop_front().unwrap());
        }
        let Self { q1, q2 } = self;
        core::mem::swap(q1, q2);
        x
    }
    pub(crate) fn top(&self) -> i32 { *self.q1.front().unwrap() }
    pub(crate) fn empty(&self) -> bool { self.q1.is_empty() }
}
