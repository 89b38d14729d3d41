use crate::Solution;

#[derive(Default)]
struct MyQueue { ein: Vec<i32>, aus: Vec<i32> }

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.ein.push(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.aus.pop().unwrap()
    }
    // Umfüllen, falls nötig
    fn peek(&mut self) -> i32 {
        if self.aus.is_empty() {
            self.aus.extend(self.ein.drain(..).rev());
        }
        *self.aus.last().unwrap()
    }
    fn empty(&self) -> bool { self.ein.is_empty() }
}
