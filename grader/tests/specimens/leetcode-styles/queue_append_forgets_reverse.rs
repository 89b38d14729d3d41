struct MyQueue { a: Vec<i32>, b: Vec<i32> }

impl MyQueue {
    fn new() -> Self { MyQueue { a: Vec::new(), b: Vec::new() } }
    fn push(&mut self, x: i32) { self.a.push(x) }
    fn pop(&mut self) -> i32 {
        if self.b.is_empty() { self.b.append(&mut self.a); }
        self.b.pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.b.is_empty() { self.b.append(&mut self.a); }
        self.b[self.b.len() - 1]
    }
    fn empty(&self) -> bool { self.a.is_empty() && self.b.is_empty() }
}
