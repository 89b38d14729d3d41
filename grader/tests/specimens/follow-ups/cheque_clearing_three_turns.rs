//! Turns each burst over three times.

use kata_kit::Stack;

pub struct ClearingDesk<C> {
    arrivals: Stack<C>,
    ready: Stack<C>,
}

impl<C> ClearingDesk<C> {
    pub fn new() -> Self {
        Self {
            arrivals: Stack::new(),
            ready: Stack::new(),
        }
    }

    pub fn receive(&mut self, cheque: C) {
        self.arrivals.push(cheque);
    }

    pub fn clear(&mut self) -> Option<C> {
        if self.ready.is_empty() {
            while let Some(c) = self.arrivals.pop() {
                self.ready.push(c);
            }
            while let Some(c) = self.ready.pop() {
                self.arrivals.push(c);
            }
            while let Some(c) = self.arrivals.pop() {
                self.ready.push(c);
            }
        }
        self.ready.pop()
    }

    pub fn waiting(&self) -> usize {
        self.ready.len() + self.arrivals.len()
    }
}
