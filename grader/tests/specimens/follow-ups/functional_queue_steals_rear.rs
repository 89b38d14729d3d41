//! Takes the old version's rear in a reversal.

use std::cell::RefCell;

use kata_kit::List;

pub struct FunctionalQueue<T> {
    front: List<T>,
    rear: RefCell<List<T>>,
}

impl<T: Clone> FunctionalQueue<T> {
    pub fn new() -> Self {
        Self {
            front: List::new(),
            rear: RefCell::default(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self {
            front: self.front.clone(),
            rear: RefCell::new(self.rear.borrow().push(item)),
        }
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let list = if self.front.is_empty() {
            onto(&self.rear.take(), List::new())
        } else {
            self.front.clone()
        };
        let (x, front) = list.pop()?;
        Some((
            x.clone(),
            Self {
                front,
                rear: self.rear.clone(),
            },
        ))
    }

    pub fn len(&self) -> usize {
        self.front.len() + self.rear.borrow().len()
    }
}

fn onto<T: Clone>(from: &List<T>, mut to: List<T>) -> List<T> {
    let mut at = from.clone();
    while let Some((x, rest)) = at.pop() {
        to = to.push(x.clone());
        at = rest;
    }
    to
}
