//! Suspends the reversal only when the front runs out, so old versions repeat it.

use kata_kit::{List, Stream};

pub struct BankersQueue<T> {
    front: Stream<T>,
    ready: usize,
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    pub fn new() -> Self {
        Self {
            front: Stream::new(),
            ready: 0,
            rear: List::new(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self::settle(self.front.clone(), self.ready, self.rear.push(item))
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (item, rest) = self.front.pop()?;
        Some((
            item.clone(),
            Self::settle(rest, self.ready - 1, self.rear.clone()),
        ))
    }

    pub fn len(&self) -> usize {
        self.ready + self.rear.len()
    }

    fn settle(front: Stream<T>, ready: usize, mut rear: List<T>) -> Self {
        if ready > 0 {
            return Self { front, ready, rear };
        }
        let ready = rear.len();
        let front = Stream::suspend(move || {
            let mut out = Stream::new();
            while let Some((item, rest)) = rear.pop() {
                out = out.push(item.clone());
                rear = rest;
            }
            out
        });
        Self {
            front,
            ready,
            rear: List::new(),
        }
    }
}
