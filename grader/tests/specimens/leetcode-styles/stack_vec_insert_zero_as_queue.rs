// A Vec as a queue: enqueue at index 0, dequeue from the end.
type Queue = Vec<i32>;

struct MyStack { q: Queue }

impl MyStack {
    fn new() -> Self { MyStack { q: Queue::new() } }
    fn push(&mut self, x: i32) {
        self.q.insert(0, x);
        let mut left = self.q.len() - 1;
        while left > 0 {
            let v = self.q.pop().unwrap();
            self.q.insert(0, v);
            left -= 1;
        }
    }
    fn pop(&mut self) -> i32 { self.q.pop().unwrap() }
    fn top(&self) -> i32 { self.q[self.q.len() - 1] }
    fn empty(&self) -> bool { self.q.is_empty() }
}
