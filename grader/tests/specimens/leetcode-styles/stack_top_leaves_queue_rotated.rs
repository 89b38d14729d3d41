use std::collections::LinkedList;

struct MyStack { q: LinkedList<i32> }

impl MyStack {
    fn new() -> Self { MyStack { q: LinkedList::new() } }
    fn push(&mut self, x: i32) { self.q.push_back(x) }
    fn pop(&mut self) -> i32 {
        self.top();
        self.q.pop_front().unwrap()
    }
    fn top(&mut self) -> i32 {
        for _ in 1..self.q.len() {
            let v = self.q.pop_front().unwrap();
            self.q.push_back(v);
        }
        *self.q.front().unwrap()
    }
    fn empty(&self) -> bool { self.q.is_empty() }
}
