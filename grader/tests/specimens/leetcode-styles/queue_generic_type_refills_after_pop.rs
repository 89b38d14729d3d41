#[derive(Debug)]
pub struct MyQueue<T> {
    pending: Vec<T>,
    ready: Vec<T>,
}

// Invariant: ready is empty only when the whole queue is.
impl<T: Copy> MyQueue<T> {
    pub fn new() -> Self {
        Self { pending: Vec::new(), ready: Vec::new() }
    }
    pub fn push(&mut self, x: T) {
        if self.ready.is_empty() { self.ready.push(x) } else { self.pending.push(x) }
    }
    pub fn pop(&mut self) -> T {
        let x = self.ready.pop().unwrap();
        if self.ready.is_empty() {
            for i in (0..self.pending.len()).rev() {
                self.ready.push(self.pending.remove(i));
            }
        }
        x
    }
    pub fn peek(&self) -> T {
        *self.ready.iter().next_back().unwrap()
    }
    pub fn empty(&self) -> bool {
        self.ready.is_empty()
    }
}
