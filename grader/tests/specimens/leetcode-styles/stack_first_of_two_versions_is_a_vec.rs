use std::collections::VecDeque;

// second attempt, with a real queue
struct MyStack2 { q: VecDeque<i32> }

impl MyStack2 {
    fn new() -> Self { Self { q: VecDeque::new() } }
    fn push(&mut self, x: i32) {
        self.q.push_back(x);
        for _ in 1..self.q.len() {
            let v = self.q.pop_front().unwrap();
            self.q.push_back(v);
        }
    }
    fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
    fn top(&self) -> i32 { self.q[0] }
    fn empty(&self) -> bool { self.q.is_empty() }
}

// struct MyStack { q: VecDeque<i32> }
struct MyStack { v: Vec<i32> }

impl MyStack {
    fn new() -> Self { Self { v: Vec::new() } }
    fn push(&mut self, x: i32) { self.v.push(x) }
    fn pop(&mut self) -> i32 { self.v.remove(self.v.len() - 1) }
    fn top(&self) -> i32 { *self.v.iter().last().unwrap() }
    fn empty(&self) -> bool { self.v.is_empty() }
}
