//! Clear cheques in the order that they arrive.
//!
//! Read the task with `kata show cheque-clearing`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// A desk that clears cheques of type `C`.
pub struct ClearingDesk<C> {
    arrivals: Stack<C>,
    ready: Stack<C>,
}

impl<C> ClearingDesk<C> {
    /// Makes a desk with empty trays.
    pub fn new() -> Self {
        todo!()
    }

    /// Takes in one cheque of a burst.
    pub fn receive(&mut self, cheque: C) {
        todo!()
    }

    /// Gives the cheque that has waited longest.
    pub fn clear(&mut self) -> Option<C> {
        todo!()
    }

    /// Counts the cheques on the desk.
    pub fn waiting(&self) -> usize {
        todo!()
    }
}
