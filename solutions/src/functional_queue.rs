//! A persistent queue from two immutable lists.
//!
//! This is the two-stack queue, with each operation returning a new pair of lists. They share their
//! tails with the old pair, so nothing is copied but in a reversal.
//!
//! The amortised bound says that each enqueue pays in advance for its share of one reversal. A
//! version that is used twice runs its reversal twice, and has been paid for only once.

use kata_kit::List;

/// A first-in, first-out queue that is never changed.
pub struct FunctionalQueue<T> {
    /// Oldest on top.
    front: List<T>,
    /// Newest on top.
    rear: List<T>,
}

impl<T: Clone> FunctionalQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            front: List::new(),
            rear: List::new(),
        }
    }

    /// Gives this queue with `item` at the back.
    pub fn enqueue(&self, item: T) -> Self {
        Self {
            front: self.front.clone(),
            rear: self.rear.push(item),
        }
    }

    /// Gives the oldest item, and this queue without it.
    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (front, rear) = if self.front.is_empty() {
            (reversed(self.rear.clone()), List::new())
        } else {
            (self.front.clone(), self.rear.clone())
        };
        let (item, front) = front.pop()?;
        Some((item.clone(), Self { front, rear }))
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.front.len() + self.rear.len()
    }
}

fn reversed<T: Clone>(mut list: List<T>) -> List<T> {
    let mut result = List::new();
    while let Some((item, rest)) = list.pop() {
        result = result.push(item.clone());
        list = rest;
    }
    result
}
