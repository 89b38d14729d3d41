//! Inserts each arrival at the bottom of a `Vec<i64>`.

#[derive(Default)]
pub struct MyQueue {
    items: Vec<i64>,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.splice(0..0, [i64::from(x)]);
    }

    pub fn pop(&mut self) -> i32 {
        self.items.pop().unwrap() as i32
    }

    pub fn peek(&mut self) -> i32 {
        *self.items.last().unwrap() as i32
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
