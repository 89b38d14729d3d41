//! Copies the list at each enqueue.

use kata_kit::List;

pub struct FunctionalQueue<T> {
    front: List<T>,
}

impl<T: Clone> FunctionalQueue<T> {
    pub fn new() -> Self {
        Self { front: List::new() }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self {
            front: onto(&onto(&self.front, List::new()), List::new().push(item)),
        }
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (x, front) = self.front.pop()?;
        Some((x.clone(), Self { front }))
    }

    pub fn len(&self) -> usize {
        self.front.len()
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
