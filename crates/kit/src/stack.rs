use std::fmt::{self, Debug, Formatter};

use crate::meter::{BeforeItems, Meter};

/// A last-in, first-out container. Only its top can be reached.
///
/// `Debug` lists the items from bottom to top, and leaves out the middle of a long stack.
pub struct Stack<T> {
    _before: BeforeItems,
    items: Vec<T>,
    meter: Meter,
}

impl<T> Stack<T> {
    /// Makes an empty stack.
    pub const fn new() -> Self {
        Self {
            _before: BeforeItems,
            items: Vec::new(),
            meter: Meter::for_stack(),
        }
    }

    /// Puts `item` on top. Costs one move.
    pub fn push(&mut self, item: T) {
        let _inside = self.meter.pushed(&item);
        self.items.push(item);
    }

    /// Removes the top item. Costs one move, unless the stack is empty.
    pub fn pop(&mut self) -> Option<T> {
        self.meter.popped();
        self.items.pop()
    }

    /// Shows the top item. Costs nothing.
    pub fn peek(&self) -> Option<&T> {
        self.meter.read();
        self.items.last()
    }

    /// Counts the items. Costs nothing.
    pub fn len(&self) -> usize {
        self.meter.read();
        self.items.len()
    }

    /// Tells whether there are no items. Costs nothing.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Debug> Debug for Stack<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        crate::debug::list(self.items.iter(), f)
    }
}
