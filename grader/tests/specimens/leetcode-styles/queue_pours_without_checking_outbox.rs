struct MyQueue { input: Vec<i32>, output: Vec<i32> }

impl MyQueue {
    fn new() -> Self { MyQueue { input: vec![], output: vec![] } }
    fn push(&mut self, x: i32) { self.input.push(x) }
    fn transfer(&mut self) {
        while let Some(x) = self.input.pop() {
            self.output.push(x);
        }
    }
    fn pop(&mut self) -> i32 {
        self.transfer();
        self.output.pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        self.transfer();
        *self.output.last().unwrap()
    }
    fn empty(&self) -> bool { self.input.is_empty() && self.output.is_empty() }
}

/**
 * TODO: submit this one.
 */
