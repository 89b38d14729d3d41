use crate::Solution;

struct MyStack { q1: Vec<i32>, q2: Vec<i32> }

impl MyStack {
    fn new() -> Self { MyStack { q1: vec![], q2: vec![] } }
    fn push(&mut self, x: i32) { self.q1.push(x); }
    fn pop(&mut self) -> i32 {
        while self.q1.len() > 1 {
            self.q2.push(self.q1.remove(0));
        }
        let x = self.q1.remove(0);
        self.q1 = self.q2.clone();
        self.q2.clear();
        x
    }
    fn top(&self) -> i32 { *self.q1.get(self.q1.len() - 1).unwrap() }
    fn empty(&self) -> bool { self.q1.is_empty() }
}
