struct MyQueue {
    stack: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { MyQueue { stack: Vec::new() } }
    fn push(&mut self, x: i32) {
        let mut tmp = Vec::with_capacity(self.stack.len());
        while let Some(v) = self.stack.pop() {
            tmp.push(v);
        }
        self.stack.push(x);
        while let Some(v) = tmp.pop() {
            self.stack.push(v);
        }
    }
    fn pop(&mut self) -> i32 { self.stack.pop().unwrap() }
    fn peek(&self) -> i32 { self.stack[self.stack.len() - 1] }
    fn empty(&self) -> bool { self.stack.is_empty() }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case(5)]
    fn one(#[case] x: i32) {
        let mut q = super::MyQueue::new();
        q.push(x);
        assert_eq!(q.pop(), x);
    }
}
