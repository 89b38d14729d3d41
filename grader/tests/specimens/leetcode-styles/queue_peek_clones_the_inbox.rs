#[derive(Clone, Default)]
struct MyQueue {
    a: Vec<i32>,
    b: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.a.push(x) }
    fn pop(&mut self) -> i32 {
        if self.b.is_empty() {
            while let Some(x) = self.a.pop() { self.b.push(x) }
        }
        self.b.pop().unwrap()
    }
    // can't mutate here, so pop from a copy
    fn peek(&self) -> i32 { self.clone().pop() }
    fn empty(&self) -> bool { self.a.is_empty() && self.b.is_empty() }
}
