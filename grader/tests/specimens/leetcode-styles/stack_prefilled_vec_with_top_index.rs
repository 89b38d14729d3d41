struct MyStack { slots: Vec<i32>, size: usize }

impl MyStack {
    fn new() -> Self { MyStack { slots: vec![0; 101], size: 0 } }
    fn push(&mut self, x: i32) {
        self.slots[self.size] = x;
        self.size += 1;
    }
    fn pop(&mut self) -> i32 {
        self.size -= 1;
        self.slots[self.size]
    }
    fn top(&self) -> i32 { self.slots[self.size - 1] }
    fn empty(&self) -> bool { self.size == 0 }
}
