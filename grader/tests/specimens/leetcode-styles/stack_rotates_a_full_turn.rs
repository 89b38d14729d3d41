use std::collections::VecDeque;

struct MyStack { q: VecDeque<i32> }

impl MyStack {
    fn new() -> Self { MyStack { q: VecDeque::new() } }
    fn push(&mut self, x: i32) {
        self.q.push_back(x);
        for _ in 0..self.q.len() {
            let v = self.q.pop_front().unwrap();
            self.q.push_back(v);
        }
    }
    fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
    fn top(&self) -> i32 { *self.q.front().unwrap() }
    fn empty(&self) -> bool { self.q.is_empty() }
}
