// At most 100 calls, so 100 slots are enough.
struct MyQueue {
    a: [i32; 100],
    b: [i32; 100],
    na: usize,
    nb: usize,
}

impl MyQueue {
    fn new() -> Self { MyQueue { a: [0; 100], b: [0; 100], na: 0, nb: 0 } }
    fn push(&mut self, x: i32) {
        self.a[self.na] = x;
        self.na += 1;
    }
    fn pop(&mut self) -> i32 {
        let x = self.peek();
        self.nb -= 1;
        x
    }
    fn peek(&mut self) -> i32 {
        if self.nb == 0 {
            while self.na > 0 {
                self.na -= 1;
                self.b[self.nb] = self.a[self.na];
                self.nb += 1;
            }
        }
        self.b[self.nb - 1]
    }
    fn empty(&self) -> bool { self.na + self.nb == 0 }
}
