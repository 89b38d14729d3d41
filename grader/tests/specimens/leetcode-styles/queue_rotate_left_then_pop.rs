struct MyQueue(Vec<i32>);

impl MyQueue {
    fn new() -> Self { MyQueue(vec![]) }
    fn push(&mut self, x: i32) { self.0.push(x) }
    fn pop(&mut self) -> i32 {
        self.0.rotate_left(1);
        self.0.pop().unwrap()
    }
    fn peek(&self) -> i32 {
        if let [first, ..] = self.0.as_slice() { *first } else { -1 }
    }
    fn empty(&self) -> bool { self.0.is_empty() }
}
