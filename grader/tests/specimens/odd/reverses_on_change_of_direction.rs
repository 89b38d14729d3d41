//! Reverses one `Vec` whenever it changes between adding and taking.

#[derive(Default)]
pub struct MyQueue {
    items: Vec<i32>,
    flipped: bool,
}

impl MyQueue {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, x: i32) {
        self.face(false);
        self.items.push(x);
    }

    pub fn pop(&mut self) -> i32 {
        self.face(true);
        self.items.pop().unwrap()
    }

    pub fn peek(&mut self) -> i32 {
        self.face(true);
        *self.items.last().unwrap()
    }

    pub fn empty(&self) -> bool {
        self.items.is_empty()
    }

    fn face(&mut self, flipped: bool) {
        if self.flipped != flipped {
            self.items.reverse();
            self.flipped = flipped;
        }
    }
}
