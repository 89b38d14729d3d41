//! Lazy all the way, and so the rear is never turned over.

use kata_kit::{List, Stream};
pub struct BankersQueue<T> {
    front: Stream<T>,
    front_len: usize,
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    pub fn new() -> Self {
        Self::balanced(Stream::new(), 0, List::new())
    }
    pub fn enqueue(&self, item: T) -> Self {
        Self::balanced(self.front.clone(), self.front_len, self.rear.push(item))
    }
    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (item, front) = self.front.pop()?;
        let rest = Self::balanced(front, self.front_len - 1, self.rear.clone());
        Some((item.clone(), rest))
    }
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
fn append<T: Clone + 'static>(front: Stream<T>, rear: List<T>) -> Stream<T> {
    Stream::suspend(move || match front.pop() {
        Some((item, rest)) => append(rest, rear).push(item.clone()),
        None => in_order(&rear),
    })
}

fn in_order<T: Clone + 'static>(list: &List<T>) -> Stream<T> {
    let list = list.clone();
    Stream::suspend(move || match list.pop() {
        Some((item, rest)) => in_order(&rest).push(item.clone()),
        None => Stream::new(),
    })
}
