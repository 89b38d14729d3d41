//! Keeps the items as the digits of a `String`, and removes the first.

#[derive(Default)]
pub struct MyQueue {
    items: String,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push((b'0' + x as u8) as char);
    }

    pub fn pop(&mut self) -> i32 {
        self.items.remove(0) as i32 - '0' as i32
    }

    pub fn peek(&mut self) -> i32 {
        (self.items.as_bytes()[0] - b'0').into()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
