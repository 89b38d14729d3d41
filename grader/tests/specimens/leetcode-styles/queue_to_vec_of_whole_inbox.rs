struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { MyQueue { inbox: [].to_vec(), outbox: vec![] } }
    fn push(&mut self, x: i32) { self.inbox.push(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.outbox.pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.outbox.is_empty() {
            self.outbox = self.inbox.to_vec();
            self.outbox.reverse();
            self.inbox = vec![];
        }
        *self.outbox.last().unwrap()
    }
    fn empty(&self) -> bool { self.inbox.is_empty() && self.outbox.is_empty() }
}
