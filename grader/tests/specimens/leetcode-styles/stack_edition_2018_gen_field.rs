#[cfg(test)]
extern crate rand;

use std::collections::vec_deque::VecDeque;

struct MyStack {
    queues: [VecDeque<i32>; 2],
    gen: usize,
}

fn digit_check() -> Box<Fn(i32) -> bool> {
    Box::new(|x| match x { 1...9 => true, _ => false })
}

impl MyStack {
    /** Starts with two empty queues. */
    fn new() -> Self { MyStack { queues: [VecDeque::new(), VecDeque::new()], gen: 0 } }
    fn push(&mut self, x: i32) {
        assert!(digit_check()(x));
        let old = self.gen % 2;
        self.gen += 1;
        self.queues[1 - old].push_back(x);
        while let Some(v) = self.queues[old].pop_front() {
            self.queues[1 - old].push_back(v);
        }
    }
    fn pop(&mut self) -> i32 { self.queues[self.gen % 2].pop_front().unwrap() }
    fn top(&self) -> i32 { self.queues[self.gen % 2].front().unwrap().clone() }
    fn empty(&self) -> bool { self.queues.iter().all(|q| q.is_empty()) }
}
