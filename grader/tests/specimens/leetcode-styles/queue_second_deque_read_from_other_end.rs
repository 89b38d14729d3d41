use std::collections::VecDeque;

struct MyQueue {
    stack1: VecDeque<i32>,
    stack2: VecDeque<i32>,
}

impl MyQueue {
    fn new() -> Self { Self { stack1: VecDeque::new(), stack2: VecDeque::new() } }
    fn push(&mut self, x: i32) { self.stack1.push_back(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.stack2.pop_front().unwrap()
    }
    fn peek(&mut self) -> i32 {
        while let Some(x) = self.stack1.pop_front() {
            self.stack2.push_back(x);
        }
        *self.stack2.front().unwrap()
    }
    fn empty(&self) -> bool { self.stack1.is_empty() && self.stack2.is_empty() }
}
