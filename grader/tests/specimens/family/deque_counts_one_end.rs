// `len` counts one stack. No named mistake fits.

use kata_kit::Stack;

pub struct TwoStackDeque<T> {
    ends: [Stack<T>; 2],
    spare: Stack<T>,
}

impl<T> TwoStackDeque<T> {
    pub fn new() -> Self {
        Self {
            ends: [Stack::new(), Stack::new()],
            spare: Stack::new(),
        }
    }
    pub fn push_front(&mut self, item: T) {
        self.ends[0].push(item);
    }
    pub fn push_back(&mut self, item: T) {
        self.ends[1].push(item);
    }
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop(0, 1)
    }
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop(1, 0)
    }
    pub fn len(&self) -> usize {
        self.ends[1].len()
    }
    fn pop(&mut self, near: usize, far: usize) -> Option<T> {
        if self.ends[near].is_empty() {
            for _ in 0..self.ends[far].len() / 2 {
                self.spare.push(self.ends[far].pop()?);
            }
            while let Some(item) = self.ends[far].pop() {
                self.ends[near].push(item);
            }
            while let Some(item) = self.spare.pop() {
                self.ends[far].push(item);
            }
        }
        self.ends[near].pop()
    }
}
