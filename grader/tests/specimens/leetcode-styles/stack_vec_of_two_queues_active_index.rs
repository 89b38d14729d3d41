use std::collections::VecDeque;

struct MyStack {
    qs: Vec<VecDeque<i32>>,
    cur: usize,
}

impl MyStack {
    fn new() -> Self { MyStack { qs: vec![VecDeque::new(), VecDeque::new()], cur: 0 } }
    fn push(&mut self, x: i32) { self.qs[self.cur].push_back(x) }
    fn pop(&mut self) -> i32 {
        let from = self.cur;
        self.cur ^= 1;
        while self.qs[from].len() > 1 {
            let v = self.qs[from].pop_front().unwrap();
            self.qs[self.cur].push_back(v);
        }
        self.qs[from].pop_front().unwrap()
    }
    fn top(&mut self) -> i32 {
        let v = self.pop();
        self.push(v);
        v
    }
    fn empty(&self) -> bool { self.qs[0].is_empty() && self.qs[1].is_empty() }
}
