//! Counts the copies of each minimum in a `u8` that stops at 255.

use std::cmp::Ordering;

use kata_kit::Stack;

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    in_least: Option<T>,
    lows: Stack<(T, u8)>,
}

impl<T: Ord + Clone> MinQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            in_least: None,
            lows: Stack::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        if self.in_least.as_ref().is_none_or(|low| item < *low) {
            self.in_least = Some(item.clone());
        }
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            self.in_least = None;
            while let Some(item) = self.inbox.pop() {
                match self.lows.peek().map(|(low, _)| item.cmp(low)) {
                    Some(Ordering::Greater) => {}
                    Some(Ordering::Equal) => {
                        let (low, copies) = self.lows.pop()?;
                        self.lows.push((low, copies.saturating_add(1)));
                    }
                    _ => self.lows.push((item.clone(), 1)),
                }
                self.outbox.push(item);
            }
        }
        let item = self.outbox.pop()?;
        if self.lows.peek().is_some_and(|(low, _)| *low == item) {
            let (low, copies) = self.lows.pop()?;
            if copies > 1 {
                self.lows.push((low, copies - 1));
            }
        }
        Some(item)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.lows
            .peek()
            .map(|(low, _)| low)
            .into_iter()
            .chain(&self.in_least)
            .min()
    }
}
