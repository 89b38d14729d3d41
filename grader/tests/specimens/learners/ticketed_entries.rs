//! Stores each item with a ticket number and gets the size from the tickets.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    issued: usize,
    called: usize,
    door: Stack<(T, usize)>,
    desk: Stack<(T, usize)>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            issued: 0,
            called: 0,
            door: Stack::new(),
            desk: Stack::new(),
        }
    }
    fn shift(&mut self) {
        if self.desk.is_empty() {
            while let Some(e) = self.door.pop() {
                self.desk.push(e);
            }
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.door.push((x, self.issued));
        self.issued += 1;
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.shift();
        let (x, n) = self.desk.pop()?;
        assert_eq!(n, self.called);
        self.called += 1;
        Some(x)
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.shift();
        self.desk.peek().map(|(x, _)| x)
    }
    pub fn len(&self) -> usize {
        self.issued - self.called
    }
    pub fn is_empty(&self) -> bool {
        self.issued == self.called
    }
}
