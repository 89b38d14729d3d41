//! The banker's queue, after Okasaki.
//!
//! As soon as the rear outgrows the front, the front becomes "the front, and then the rear
//! reversed", as a suspension. The reversal of n items cannot run until the n items ahead of it
//! have been dequeued, and those dequeues pay for it. Go back to a version from after it was
//! planned, and its result is remembered. Go back further, and it must be paid for again.

use kata_kit::{List, Stream};

/// A first-in, first-out queue that is never changed.
///
/// The rear is never longer than the front.
pub struct BankersQueue<T> {
    /// Oldest on top.
    front: Stream<T>,
    front_len: usize,
    /// Newest on top.
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self::balanced(Stream::new(), 0, List::new())
    }

    /// Gives this queue with `item` at the back.
    pub fn enqueue(&self, item: T) -> Self {
        Self::balanced(self.front.clone(), self.front_len, self.rear.push(item))
    }

    /// Gives the oldest item, and this queue without it.
    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (item, front) = self.front.pop()?;
        let rest = Self::balanced(front, self.front_len - 1, self.rear.clone());
        Some((item.clone(), rest))
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.front_len + self.rear.len()
    }

    fn balanced(mut front: Stream<T>, mut front_len: usize, mut rear: List<T>) -> Self {
        if rear.len() > front_len {
            front_len += rear.len();
            front = append(front, std::mem::take(&mut rear));
        }
        Self {
            front,
            front_len,
            rear,
        }
    }
}

/// `front` and then `rear` reversed, worked out one item at a time.
fn append<T: Clone + 'static>(front: Stream<T>, rear: List<T>) -> Stream<T> {
    Stream::suspend(move || match front.pop() {
        Some((item, rest)) => append(rest, rear).push(item.clone()),
        None => reversed(rear),
    })
}

fn reversed<T: Clone>(mut list: List<T>) -> Stream<T> {
    let mut result = Stream::new();
    while let Some((item, rest)) = list.pop() {
        result = result.push(item.clone());
        list = rest;
    }
    result
}
