#[derive(Debug, Default)]
struct MyQueue {
    stack: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    // 先頭に入れて、末尾から取り出す
    fn push(&mut self, x: i32) { self.stack.insert(0, x); }
    fn pop(&mut self) -> i32 { self.stack.pop().unwrap() }
    fn peek(&self) -> i32 { self.stack.last().copied().unwrap() }
    fn empty(&self) -> bool { self.stack.is_empty() }
}
