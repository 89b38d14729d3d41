//! Pours back after each clear.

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
        while let Some(c) = self.arrivals.pop() {
            self.ready.push(c);
        }
        let first = self.ready.pop();
        while let Some(c) = self.ready.pop() {
            self.arrivals.push(c);
        }
        first
    }

    pub fn waiting(&self) -> usize {
        self.ready.len() + self.arrivals.len()
    }
}
