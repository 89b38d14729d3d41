//! Hides each stack in a boxed helper struct that counts its own items.

use kata_kit::Stack;
struct Tray<T> {
    height: usize,
    sheets: Stack<T>,
}
impl<T> Tray<T> {
    fn boxed() -> Box<Self> {
        Box::new(Tray {
            height: 0,
            sheets: Stack::new(),
        })
    }
    fn put(&mut self, v: T) {
        self.height += 1;
        self.sheets.push(v);
    }
    fn lift(&mut self) -> Option<T> {
        let v = self.sheets.pop()?;
        self.height -= 1;
        Some(v)
    }
    fn top_up_from(&mut self, other: &mut Self) {
        if self.height == 0 {
            while let Some(v) = other.lift() {
                self.put(v);
            }
        }
    }
}
pub struct TwoStackQueue<T> {
    signed: Box<Tray<T>>,
    unsigned: Box<Tray<T>>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            unsigned: Tray::boxed(),
            signed: Tray::boxed(),
        }
    }
    pub fn enqueue(&mut self, v: T) {
        self.unsigned.put(v)
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.signed.top_up_from(&mut self.unsigned);
        self.signed.lift()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.signed.top_up_from(&mut self.unsigned);
        self.signed.sheets.peek()
    }
    pub fn len(&self) -> usize {
        self.signed.height + self.unsigned.height
    }
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
