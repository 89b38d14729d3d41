//! Puts a new item in the free front slot even when older items wait in the stacks.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    slot: Option<T>,
    new: Stack<T>,
    old: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            slot: None,
            new: Stack::new(),
            old: Stack::new(),
        }
    }
    fn load(&mut self) {
        if self.slot.is_some() {
            return;
        }
        if self.old.is_empty() {
            while let Some(x) = self.new.pop() {
                self.old.push(x);
            }
        }
        self.slot = self.old.pop();
    }
    pub fn enqueue(&mut self, x: T) {
        match self.slot {
            None => self.slot = Some(x),
            Some(_) => self.new.push(x),
        }
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.load();
        self.slot.take()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.load();
        self.slot.as_ref()
    }
}
