//! Caps a transfer at 32 items to keep dequeue quick.

use kata_kit::Stack;
const BATCH: usize = 32;
pub struct TwoStackQueue<T> {
    s: [Stack<T>; 2],
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            s: [Stack::new(), Stack::new()],
        }
    }
    fn load(&mut self) {
        let [a, b] = &mut self.s;
        if b.is_empty() {
            std::iter::from_fn(|| a.pop())
                .take(BATCH)
                .for_each(|x| b.push(x));
        }
    }
    pub fn enqueue(&mut self, x: T) {
        self.s[0].push(x);
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.load();
        self.s[1].pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.load();
        self.s[1].peek()
    }
    pub fn len(&self) -> usize {
        self.s[0].len() + self.s[1].len()
    }
}
