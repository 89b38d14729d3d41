//! Pours everything across each time the caller switches between writing and reading.

use kata_kit::Stack;
#[derive(PartialEq, Clone, Copy)]
enum Mode {
    Write,
    Read,
}
pub struct TwoStackQueue<T> {
    mode: Mode,
    live: Stack<T>,
    spare: Stack<T>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            mode: Mode::Write,
            live: Stack::new(),
            spare: Stack::new(),
        }
    }
    fn switch(&mut self, mode: Mode) -> &mut Stack<T> {
        if self.mode != mode {
            while let Some(x) = self.live.pop() {
                self.spare.push(x);
            }
            std::mem::swap(&mut self.live, &mut self.spare);
            self.mode = mode;
        }
        &mut self.live
    }
    pub fn enqueue(&mut self, x: T) {
        self.switch(Mode::Write).push(x)
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.switch(Mode::Read).pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.switch(Mode::Read).peek()
    }
    pub fn len(&self) -> usize {
        self.live.len()
    }
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }
}
