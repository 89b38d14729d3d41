//! Keeps a monotonic VecDeque of clones.

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    mins: std::collections::VecDeque<T>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            mins: Default::default(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        while self.mins.back().is_some_and(|m| *m > item) {
            self.mins.pop_back();
        }
        self.mins.push_back(item.clone());
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                self.outbox.push(x);
            }
        }
        let x = self.outbox.pop()?;
        if self.mins.front() == Some(&x) {
            self.mins.pop_front();
        }
        Some(x)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.mins.front()
    }
}
