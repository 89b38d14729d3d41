struct Solution;

struct MyQueue {
    pushed: Vec<i32>,
    popped: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { Self { pushed: vec![], popped: vec![] } }
    fn push(&mut self, x: i32) { self.pushed.push(x) }
    fn pop(&mut self) -> i32 {
        if self.popped.is_empty() {
            self.popped.extend(self.pushed.drain(..).rev());
        }
        self.popped.pop().unwrap()
    }
    // keeps the &self of the template
    fn peek(&self) -> i32 {
        *self.popped.last().or_else(|| self.pushed.first()).unwrap()
    }
    fn empty(&self) -> bool { self.pushed.is_empty() && self.popped.is_empty() }
}
