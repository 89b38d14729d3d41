struct MyStack { queue: Vec<i32> }

impl MyStack {
    fn new() -> Self { MyStack { queue: Vec::new() } }
    fn push(&mut self, x: i32) { self.queue.insert(0, x) }
    fn pop(&mut self) -> i32 { self.queue.remove(0) }
    fn top(&self) -> i32 { *self.queue.first().unwrap() }
    fn empty(&self) -> bool { self.queue.is_empty() }
}
