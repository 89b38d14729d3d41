//! Boxes its items, and parks a peeked one in a field, as Peekable does.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    peeked: Option<Box<T>>,
    out: Stack<Box<T>>,
    r#in: Stack<Box<T>>,
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            peeked: None,
            out: Stack::new(),
            r#in: Stack::new(),
        }
    }
    fn next(&mut self) -> Option<Box<T>> {
        self.peeked.take().or_else(|| self.out.pop()).or_else(|| {
            while let Some(b) = self.r#in.pop() {
                self.out.push(b);
            }
            self.out.pop()
        })
    }
    pub fn enqueue(&mut self, x: T) {
        self.r#in.push(Box::new(x));
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.next().map(|b| *b)
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.peeked = self.next();
        self.peeked.as_deref()
    }
    pub fn len(&self) -> usize {
        self.peeked.iter().count() + self.out.len() + self.r#in.len()
    }
}
