struct MyQueue {
    s: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { MyQueue { s: vec![] } }
    fn push(&mut self, x: i32) { self.s.push(x); }
    // the call stack is the second stack
    fn bottom(&mut self, keep: bool) -> i32 {
        let x = self.s.pop().unwrap();
        if self.s.is_empty() {
            if keep { self.s.push(x); }
            return x;
        }
        let ans = self.bottom(keep);
        self.s.push(x);
        ans
    }
    fn pop(&mut self) -> i32 { self.bottom(false) }
    fn peek(&mut self) -> i32 { self.bottom(true) }
    fn empty(&self) -> bool { self.s.is_empty() }
}
