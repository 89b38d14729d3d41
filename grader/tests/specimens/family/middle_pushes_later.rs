// Of two middle places, it pushes at the one nearer the back.

use std::collections::LinkedList;

#[derive(Default)]
struct FrontMiddleBackQueue {
    left: LinkedList<i32>,
    right: LinkedList<i32>,
}

impl FrontMiddleBackQueue {
    fn new() -> Self {
        Self::default()
    }
    fn even(&mut self) {
        if self.left.len() > self.right.len() {
            self.right.push_front(self.left.pop_back().unwrap());
        } else if self.right.len() > self.left.len() + 1 {
            self.left.push_back(self.right.pop_front().unwrap());
        }
    }
    fn push_front(&mut self, val: i32) {
        self.left.push_front(val);
        self.even();
    }
    fn push_middle(&mut self, val: i32) {
        if self.left.len() < self.right.len() {
            self.left.push_back(self.right.pop_front().unwrap());
        }
        self.left.push_back(val);
        self.even();
    }
    fn push_back(&mut self, val: i32) {
        self.right.push_back(val);
        self.even();
    }
    fn pop_front(&mut self) -> i32 {
        let val = self.left.pop_front().or_else(|| self.right.pop_front());
        self.even();
        val.unwrap_or(-1)
    }
    fn pop_middle(&mut self) -> i32 {
        let val = if self.left.len() == self.right.len() {
            self.left.pop_back()
        } else {
            self.right.pop_front()
        };
        val.unwrap_or(-1)
    }
    fn pop_back(&mut self) -> i32 {
        let val = self.right.pop_back();
        self.even();
        val.unwrap_or(-1)
    }
}
