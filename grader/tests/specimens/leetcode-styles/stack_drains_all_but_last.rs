use crate::utils::ListNode;
use std::collections::VecDeque;

#[derive(Default)]
struct MyStack {
    a: VecDeque<i32>,
    b: VecDeque<i32>,
}

impl MyStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.a.push_back(x) }
    fn isolate(&mut self) {
        let n = self.a.len();
        self.b.extend(self.a.drain(..n - 1));
    }
    fn pop(&mut self) -> i32 {
        self.isolate();
        let x = self.a.pop_front().unwrap();
        self.a = std::mem::take(&mut self.b);
        x
    }
    fn top(&mut self) -> i32 {
        self.isolate();
        let x = *self.a.front().unwrap();
        self.b.append(&mut self.a);
        std::mem::swap(&mut self.a, &mut self.b);
        x
    }
    fn empty(&self) -> bool { self.a.is_empty() }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    #[test]
    fn fills() {
        let mut s = super::MyStack::new();
        (1..4).collect_vec().into_iter().for_each(|x| s.push(x));
        assert_eq!(s.pop(), 3);
    }
}
