//! Rescans when the minimum leaves.

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    least: Option<T>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            least: None,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        if self.least.as_ref().is_none_or(|m| item < *m) {
            self.least = Some(item.clone());
        }
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                self.outbox.push(x);
            }
        }
        let x = self.outbox.pop()?;
        if self.least.as_ref() == Some(&x) {
            self.least = None;
            let mut tmp = Stack::new();
            for s in [&mut self.inbox, &mut self.outbox] {
                while let Some(y) = s.pop() {
                    if self.least.as_ref().is_none_or(|m| y < *m) {
                        self.least = Some(y.clone());
                    }
                    tmp.push(y);
                }
                while let Some(y) = tmp.pop() {
                    s.push(y);
                }
            }
        }
        Some(x)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.least.as_ref()
    }
}
