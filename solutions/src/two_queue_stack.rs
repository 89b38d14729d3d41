//! A stack from two queues.
//!
//! The new item goes into the empty queue, and the older ones follow it there. Moving a queue keeps
//! its order, so unlike a second stack, a second queue saves no work: a push is still O(n).

use std::mem;

use kata_kit::Queue;

/// A last-in, first-out stack.
pub struct TwoQueueStack<T> {
    /// Newest at the front.
    items: Queue<T>,
    /// Empty between operations.
    spare: Queue<T>,
}

impl<T> TwoQueueStack<T> {
    /// Makes an empty stack.
    pub fn new() -> Self {
        Self {
            items: Queue::new(),
            spare: Queue::new(),
        }
    }

    /// Puts `item` on top.
    pub fn push(&mut self, item: T) {
        self.spare.enqueue(item);
        while let Some(older) = self.items.dequeue() {
            self.spare.enqueue(older);
        }
        mem::swap(&mut self.items, &mut self.spare);
    }

    /// Removes the newest item.
    pub fn pop(&mut self) -> Option<T> {
        self.items.dequeue()
    }

    /// Shows the newest item, and leaves it on the stack.
    pub fn top(&self) -> Option<&T> {
        self.items.peek()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}
