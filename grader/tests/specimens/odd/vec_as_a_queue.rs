//! Uses a `Vec` as a queue: adds at the back, and drains from the front.

#[derive(Default)]
pub struct MyStack {
    items: Vec<i32>,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        let mut next = Vec::with_capacity(self.items.len() + 1);
        next.push(x);
        next.extend(self.items.drain(..));
        self.items = next;
    }

    pub fn pop(&mut self) -> i32 {
        self.items.remove(0)
    }

    pub fn top(&mut self) -> i32 {
        self.items[0]
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
