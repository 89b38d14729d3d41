//! A clearing desk, which is a two-stack queue at work.
//!
//! A burst piles up in one tray. It is turned over into the other only when the cheques before it
//! have all been cleared, and any later bursts go over with it. So there is one transfer for each
//! burst at most, and cheques are only ever moved, never copied.

use kata_kit::Stack;

/// A desk that clears cheques of type `C`.
pub struct ClearingDesk<C> {
    /// Newest on top.
    arrivals: Stack<C>,
    /// Oldest on top.
    ready: Stack<C>,
}

impl<C> ClearingDesk<C> {
    /// Makes a desk with empty trays.
    pub fn new() -> Self {
        Self {
            arrivals: Stack::new(),
            ready: Stack::new(),
        }
    }

    /// Takes in one cheque of a burst.
    pub fn receive(&mut self, cheque: C) {
        self.arrivals.push(cheque);
    }

    /// Gives the cheque that has waited longest.
    pub fn clear(&mut self) -> Option<C> {
        if self.ready.is_empty() {
            while let Some(cheque) = self.arrivals.pop() {
                self.ready.push(cheque);
            }
        }
        self.ready.pop()
    }

    /// Counts the cheques on the desk.
    pub fn waiting(&self) -> usize {
        self.arrivals.len() + self.ready.len()
    }
}
