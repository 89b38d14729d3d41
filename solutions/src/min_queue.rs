//! A queue that knows its minimum.
//!
//! A stack can know its minimum, because what is under an entry never changes while the entry is
//! there. So each entry carries the least item at or beneath it, and the queue's minimum is the
//! lesser of the two on top. The same works for a sum, a maximum, or any associative operation.

use kata_kit::Stack;

/// A first-in, first-out queue.
pub struct MinQueue<T> {
    /// Each entry is an item, and the least at or beneath it.
    inbox: Stack<(T, T)>,
    outbox: Stack<(T, T)>,
}

impl<T: Ord + Clone> MinQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
        }
    }

    /// Adds `item` at the back.
    pub fn enqueue(&mut self, item: T) {
        push(&mut self.inbox, item);
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            // Other items are beneath each one now, so its minimum is worked out afresh.
            while let Some((item, _)) = self.inbox.pop() {
                push(&mut self.outbox, item);
            }
        }
        self.outbox.pop().map(|(item, _)| item)
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    /// Shows the least item.
    pub fn min(&self) -> Option<&T> {
        let tops = self.inbox.peek().into_iter().chain(self.outbox.peek());
        tops.map(|(_, least)| least).min()
    }
}

fn push<T: Ord + Clone>(stack: &mut Stack<(T, T)>, item: T) {
    let least = stack.peek().map_or(&item, |(_, least)| least.min(&item));
    let least = least.clone();
    stack.push((item, least));
}
