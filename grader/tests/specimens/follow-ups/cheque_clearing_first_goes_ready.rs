//! Puts a cheque straight in the ready tray when the desk is empty.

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
        if self.waiting() == 0 {
            self.ready.push(cheque);
        } else {
            self.arrivals.push(cheque);
        }
    }

    pub fn clear(&mut self) -> Option<C> {
        let first = self.ready.pop();
        if self.ready.is_empty() {
            while let Some(c) = self.arrivals.pop() {
                self.ready.push(c);
            }
        }
        first
    }

    pub fn waiting(&self) -> usize {
        self.ready.len() + self.arrivals.len()
    }
}
