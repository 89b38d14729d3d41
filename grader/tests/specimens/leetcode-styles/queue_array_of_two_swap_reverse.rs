const IN: usize = 0;
const OUT: usize = 1;

#[derive(Default)]
struct MyQueue {
    st: [Vec<i32>; 2],
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.st[IN].push(x); }
    fn flip(&mut self) {
        if self.st[OUT].is_empty() {
            self.st[IN].reverse();
            self.st.swap(IN, OUT);
        }
    }
    fn pop(&mut self) -> i32 {
        self.flip();
        self.st[OUT].pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        self.flip();
        *self.st[OUT].last().unwrap()
    }
    fn empty(&self) -> bool { self.st.iter().all(Vec::is_empty) }
}
