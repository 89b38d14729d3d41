//! Uses a `Vec<i16>` as a plain stack.

#[derive(Default)]
pub struct MyStack {
    items: Vec<i16>,
}

impl MyStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.items.push(x as i16);
    }

    pub fn pop(&mut self) -> i32 {
        self.items.pop().unwrap().into()
    }

    pub fn top(&mut self) -> i32 {
        self.items[self.items.len() - 1].into()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }
}
