struct MyStack { q: VecDeque<i32>, last: i32 }

impl MyStack {
    fn new() -> Self { MyStack { q: VecDeque::new(), last: 0 } }
    fn push(&mut self, x: i32) {
        self.last = x;
        self.q.push_back(x);
    }
    fn pop(&mut self) -> i32 {
        for _ in 1..self.q.len() {
            let v = self.q.pop_front().unwrap();
            self.q.push_back(v);
        }
        self.q.pop_front().unwrap()
    }
    fn top(&self) -> i32 { self.last }
    fn empty(&self) -> bool { self.q.is_empty() }
}

/** Passed the sample; not submitted yet. */
