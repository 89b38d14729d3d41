use std::collections::VecDeque;
use std::fmt::{self, Debug, Formatter};

use crate::meter::{BeforeItems, Meter};

/// A first-in, first-out container. Items join at the back, and only the front can be reached.
///
/// `Debug` lists the items from front to back, and leaves out the middle of a long queue.
pub struct Queue<T> {
    _before: BeforeItems,
    items: VecDeque<T>,
    meter: Meter,
}

impl<T> Queue<T> {
    /// Makes an empty queue.
    pub const fn new() -> Self {
        Self {
            _before: BeforeItems,
            items: VecDeque::new(),
            meter: Meter::for_queue(),
        }
    }

    /// Adds `item` at the back. Costs one move.
    pub fn enqueue(&mut self, item: T) {
        let _inside = self.meter.pushed(&item);
        self.items.push_back(item);
    }

    /// Removes the front item. Costs one move, unless the queue is empty.
    pub fn dequeue(&mut self) -> Option<T> {
        self.meter.popped();
        self.items.pop_front()
    }

    /// Shows the front item. Costs nothing.
    pub fn peek(&self) -> Option<&T> {
        self.meter.read();
        self.items.front()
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

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Debug> Debug for Queue<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        crate::debug::list(self.items.iter(), f)
    }
}
