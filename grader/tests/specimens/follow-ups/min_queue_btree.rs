//! Counts clones in a BTreeMap.

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    counts: std::collections::BTreeMap<T, usize>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            counts: Default::default(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        *self.counts.entry(item.clone()).or_insert(0) += 1;
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                self.outbox.push(x);
            }
        }
        let x = self.outbox.pop()?;
        let n = self.counts.get_mut(&x)?;
        *n -= 1;
        if *n == 0 {
            self.counts.remove(&x);
        }
        Some(x)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.counts.keys().next()
    }
}
