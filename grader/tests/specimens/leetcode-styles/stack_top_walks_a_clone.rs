use std::collections::VecDeque;

struct MyStack { q: VecDeque<i32> }

impl MyStack {
    fn new() -> Self { MyStack { q: VecDeque::new() } }
    fn push(&mut self, x: i32) { self.q.push_back(x); }
    fn pop(&mut self) -> i32 {
        let mut rest = VecDeque::new();
        loop {
            let v = self.q.pop_front().unwrap();
            if self.q.is_empty() {
                self.q = rest;
                break v;
            }
            rest.push_back(v);
        }
    }
    fn top(&self) -> i32 {
        let mut copy = self.q.clone();
        while copy.len() > 1 { copy.pop_front(); }
        copy[0]
    }
    fn empty(&self) -> bool { self.q.is_empty() }
}

fn main() {
    let mut s = MyStack::new();
    for x in vec![1, 2, 3] { s.push(x); }
    assert_eq!(s.q, [1, 2, 3]);
    println!("{:?}", s.q);
}
