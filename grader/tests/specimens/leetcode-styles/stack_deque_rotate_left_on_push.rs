#[allow(dead_code)]
struct MyStack {
    q: std::collections::VecDeque<i32>,
}

#[allow(dead_code)]
impl MyStack {
    fn new() -> Self { Self { q: Default::default() } }
    fn push(&mut self, x: i32) {
        let n = self.q.len();
        self.q.push_back(x);
        self.q.rotate_left(n); // n times: front goes to the back
    }
    fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
    fn top(&self) -> i32 { *self.q.get(0).unwrap() }
    fn empty(&self) -> bool { self.q.len() == 0 }
}
