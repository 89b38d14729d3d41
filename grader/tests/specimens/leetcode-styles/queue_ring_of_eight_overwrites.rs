const CAP: usize = 8;

struct MyQueue { buf: [i32; CAP], read: usize, write: usize }

impl MyQueue {
    fn new() -> Self { MyQueue { buf: [0; CAP], read: 0, write: 0 } }
    fn push(&mut self, x: i32) {
        self.buf[self.write] = x;
        self.write = (self.write + 1) % CAP;
    }
    fn pop(&mut self) -> i32 {
        let x = self.buf[self.read];
        self.read = (self.read + 1) % CAP;
        x
    }
    fn peek(&self) -> i32 { self.buf[self.read] }
    fn empty(&self) -> bool { self.read == self.write }
}
