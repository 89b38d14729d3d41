//! Reverses one item for each item appended.

use kata_kit::{List, Stream};

pub struct BankersQueue<T> {
    front: Stream<T>,
    n: usize,
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    pub fn new() -> Self {
        Self {
            front: Stream::new(),
            n: 0,
            rear: List::new(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self::make(self.front.clone(), self.n, self.rear.push(item))
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (x, front) = self.front.pop()?;
        Some((x.clone(), Self::make(front, self.n - 1, self.rear.clone())))
    }

    pub fn len(&self) -> usize {
        self.n + self.rear.len()
    }

    fn make(front: Stream<T>, n: usize, rear: List<T>) -> Self {
        if rear.len() <= n {
            return Self { front, n, rear };
        }
        Self {
            n: n + rear.len(),
            front: rotate(front, rear, Stream::new()),
            rear: List::new(),
        }
    }
}

fn rotate<T: Clone + 'static>(f: Stream<T>, r: List<T>, acc: Stream<T>) -> Stream<T> {
    Stream::suspend(move || {
        let (y, r2) = r.pop().unwrap();
        let acc = acc.push(y.clone());
        match f.pop() {
            None => acc,
            Some((x, f2)) => rotate(f2, r2, acc).push(x.clone()),
        }
    })
}
