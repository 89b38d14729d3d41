//! Appends lazily, but reverses at once.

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
            front: cat(front, rev(rear)),
            rear: List::new(),
        }
    }
}

fn cat<T: Clone + 'static>(a: Stream<T>, b: Stream<T>) -> Stream<T> {
    Stream::suspend(move || match a.pop() {
        None => b,
        Some((x, rest)) => cat(rest, b).push(x.clone()),
    })
}

fn rev<T: Clone>(mut at: List<T>) -> Stream<T> {
    let mut s = Stream::new();
    while let Some((x, rest)) = at.pop() {
        s = s.push(x.clone());
        at = rest;
    }
    s
}
