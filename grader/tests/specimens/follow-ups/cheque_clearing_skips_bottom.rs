//! Hands the bottom cheque straight out.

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
        self.ready.pop().or_else(|| {
            while self.arrivals.len() > 1 {
                self.ready.push(self.arrivals.pop()?);
            }
            self.arrivals.pop()
        })
    }

    pub fn waiting(&self) -> usize {
        self.ready.len() + self.arrivals.len()
    }
}
