struct MyQueue {
    data: Vec<i32>,
    head: usize,
}

impl MyQueue {
    fn new() -> Self {
        MyQueue { data: Vec::with_capacity(128), head: 0 }
    }
    fn push(&mut self, x: i32) {
        self.data.push(x);
    }
    fn pop(&mut self) -> i32 {
        self.head += 1;
        self.data[self.head - 1]
    }
    fn peek(&self) -> i32 {
        self.data[self.head]
    }
    fn empty(&self) -> bool {
        self.head == self.data.len()
    }
}
