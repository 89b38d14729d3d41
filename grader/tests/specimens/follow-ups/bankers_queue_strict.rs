//! Balanced, but strict.

use kata_kit::List;

pub struct BankersQueue<T> {
    front: List<T>,
    rear: List<T>,
}

impl<T: Clone + 'static> BankersQueue<T> {
    pub fn new() -> Self {
        Self {
            front: List::new(),
            rear: List::new(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self::make(self.front.clone(), self.rear.push(item))
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (x, front) = self.front.pop()?;
        Some((x.clone(), Self::make(front, self.rear.clone())))
    }

    pub fn len(&self) -> usize {
        self.front.len() + self.rear.len()
    }

    fn make(front: List<T>, rear: List<T>) -> Self {
        if rear.len() > front.len() {
            Self {
                front: onto(&onto(&front, List::new()), onto(&rear, List::new())),
                rear: List::new(),
            }
        } else {
            Self { front, rear }
        }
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
