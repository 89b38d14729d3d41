use std::mem::swap;

#[derive(Default)]
struct MyQueue {
    main: Vec<i32>,
    spare: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { Default::default() }
    fn push(&mut self, x: i32) {
        self.spare.push(x);
        self.spare.append(&mut self.main);
        swap(&mut self.main, &mut self.spare);
    }
    fn pop(&mut self) -> i32 { self.main.pop().unwrap() }
    fn peek(&self) -> i32 { *self.main.last().unwrap() }
    fn empty(&self) -> bool { self.main.is_empty() }
}
