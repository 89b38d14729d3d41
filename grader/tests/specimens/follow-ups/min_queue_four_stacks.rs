//! Each stack has a stack of minima.

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    in_min: Stack<T>,
    out_min: Stack<T>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            in_min: Stack::new(),
            out_min: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        if self.in_min.peek().is_none_or(|m| item <= *m) {
            self.in_min.push(item.clone());
        }
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                if self.in_min.peek() == Some(&x) {
                    self.in_min.pop();
                }
                if self.out_min.peek().is_none_or(|m| x <= *m) {
                    self.out_min.push(x.clone());
                }
                self.outbox.push(x);
            }
        }
        let x = self.outbox.pop()?;
        if self.out_min.peek() == Some(&x) {
            self.out_min.pop();
        }
        Some(x)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        [self.in_min.peek(), self.out_min.peek()]
            .into_iter()
            .flatten()
            .min()
    }
}
