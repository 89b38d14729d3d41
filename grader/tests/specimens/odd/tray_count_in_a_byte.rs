//! Counts the cheques of the ready tray in a `u8`, and so pours too soon after a long burst.

use kata_kit::Stack;

pub struct ClearingDesk<C> {
    arrivals: Stack<C>,
    ready: Stack<C>,
    left: u8,
}

impl<C> ClearingDesk<C> {
    pub fn new() -> Self {
        Self {
            arrivals: Stack::new(),
            ready: Stack::new(),
            left: 0,
        }
    }

    pub fn receive(&mut self, cheque: C) {
        self.arrivals.push(cheque);
    }

    pub fn clear(&mut self) -> Option<C> {
        if self.left == 0 {
            while let Some(cheque) = self.arrivals.pop() {
                self.ready.push(cheque);
            }
            self.left = self.ready.len() as u8;
        }
        let cheque = self.ready.pop()?;
        self.left = self.left.wrapping_sub(1);
        Some(cheque)
    }

    pub fn waiting(&self) -> usize {
        self.arrivals.len() + self.ready.len()
    }
}
