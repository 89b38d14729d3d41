//! Counts copies of the minimum, and scans when the last one leaves: slow on rising values.

use kata_kit::Stack;

fn note<T: Ord + Clone>(least: &mut Option<(T, usize)>, item: &T) {
    match least {
        Some((low, copies)) if *low == *item => *copies += 1,
        Some((low, _)) if *low < *item => {}
        _ => *least = Some((item.clone(), 1)),
    }
}

pub struct MinQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    least: Option<(T, usize)>,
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
        note(&mut self.least, &item);
        self.inbox.push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
        let item = self.outbox.pop()?;
        let (least, copies) = self.least.as_mut()?;
        if *least == item {
            *copies -= 1;
        }
        if *copies == 0 {
            self.least = None;
            for stack in [&mut self.inbox, &mut self.outbox] {
                let mut aside = Stack::new();
                while let Some(other) = stack.pop() {
                    note(&mut self.least, &other);
                    aside.push(other);
                }
                while let Some(other) = aside.pop() {
                    stack.push(other);
                }
            }
        }
        Some(item)
    }

    pub fn len(&self) -> usize {
        self.inbox.len() + self.outbox.len()
    }

    pub fn min(&self) -> Option<&T> {
        self.least.as_ref().map(|(item, _)| item)
    }
}
