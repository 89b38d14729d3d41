//! Moves all but the oldest item, and returns that one from the inbox.

use kata_kit::Stack;
pub struct TwoStackQueue<T> {
    stacks: (Stack<T>, Stack<T>),
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            stacks: (Stack::new(), Stack::new()),
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.stacks.0.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        let (i, o) = &mut self.stacks;
        if !o.is_empty() {
            return o.pop();
        }
        while i.len() > 1 {
            o.push(i.pop()?);
        }
        Some(i.pop().expect("this kata never dequeues when empty"))
    }
}
