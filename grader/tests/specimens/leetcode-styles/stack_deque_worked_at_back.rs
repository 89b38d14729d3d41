use std::collections::VecDeque;

struct MyStack { queue: VecDeque<i32> }

impl MyStack {
    fn new() -> Self { Self { queue: VecDeque::new() } }
    fn push(&mut self, x: i32) { self.queue.push_back(x) }
    fn pop(&mut self) -> i32 { self.queue.pop_back().unwrap() }
    fn top(&self) -> i32 { *self.queue.back().unwrap() }
    fn empty(&self) -> bool { self.queue.is_empty() }
}

/**
 * Example of use:
 * let mut s = MyStack::new();
 * s.push(7);
 */
