//! Finds the minimum in a `BTreeMap` of copies of the items.

use std::collections::BTreeMap;

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    counts: BTreeMap<T, usize>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            counts: BTreeMap::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        *self.counts.entry(item.clone()).or_default() += 1;
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
        let item = self.outbox.pop()?;
        let copies = self.counts.get_mut(&item)?;
        *copies -= 1;
        if *copies == 0 {
            self.counts.remove(&item);
        }
        Some(item)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.counts.keys().next()
    }
}
