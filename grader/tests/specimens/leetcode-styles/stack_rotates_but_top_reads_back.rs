use std::collections::VecDeque;

struct MyStack { q: VecDeque<i32> }

impl MyStack {
    fn new() -> Self { MyStack { q: VecDeque::new() } }
    fn push(&mut self, x: i32) { self.q.push_back(x); }
    fn pop(&mut self) -> i32 {
        for _ in 0..self.q.len() - 1 {
            let v = self.q.pop_front().unwrap();
            self.q.push_back(v);
        }
        self.q.pop_front().unwrap()
    }
    // 队尾就是栈顶
    fn top(&self) -> i32 { *self.q.back().unwrap() }
    fn empty(&self) -> bool { self.q.is_empty() }
}
