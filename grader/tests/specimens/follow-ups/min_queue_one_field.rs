//! Keeps the least in a field until the queue empties.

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
        let x = self.outbox.pop();
        if self.len() == 0 {
            self.least = None;
        }
        x
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.least.as_ref()
    }
}
