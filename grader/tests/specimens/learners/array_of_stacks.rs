//! Keeps both stacks in an array, indexed by constants.

use kata_kit::Stack;
const OUT: usize = 0;
const IN: usize = 1;
pub struct TwoStackQueue<T> {
    piles: [Stack<T>; 2],
}
impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            piles: std::array::from_fn(|_| Stack::new()),
        }
    }
    pub fn enqueue(&mut self, v: T) {
        self.piles[IN].push(v)
    }
    fn ready(&mut self) -> &mut Stack<T> {
        let [out, inp] = &mut self.piles;
        if out.is_empty() {
            std::iter::from_fn(|| inp.pop()).for_each(|v| out.push(v));
        }
        &mut self.piles[OUT]
    }
    pub fn dequeue(&mut self) -> Option<T> {
        self.ready().pop()
    }
    pub fn peek(&mut self) -> Option<&T> {
        self.ready().peek()
    }
    pub fn len(&self) -> usize {
        self.piles.iter().map(Stack::len).sum()
    }
    pub fn is_empty(&self) -> bool {
        self.piles.iter().all(Stack::is_empty)
    }
}
