//! A tuple struct whose dequeue pours and then calls itself.

use kata_kit::Stack;
pub struct TwoStackQueue<T>(Stack<T>, Stack<T>);
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        TwoStackQueue(Stack::new(), Stack::new())
    }
    pub fn enqueue(&mut self, x: T) {
        self.1.push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        match self.0.pop() {
            Some(x) => Some(x),
            None if self.1.is_empty() => None,
            None => {
                while let Some(x) = self.1.pop() {
                    self.0.push(x);
                }
                self.dequeue()
            }
        }
    }
}
