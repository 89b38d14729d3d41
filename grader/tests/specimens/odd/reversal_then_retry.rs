//! Reverses the rear into a new version, and dequeues from that by one recursive call.

use kata_kit::List;

pub struct FunctionalQueue<T> {
    front: List<T>,
    rear: List<T>,
}

impl<T: Clone> FunctionalQueue<T> {
    pub fn new() -> Self {
        Self {
            front: List::new(),
            rear: List::new(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        Self {
            front: self.front.clone(),
            rear: self.rear.push(item),
        }
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        if self.front.is_empty() && !self.rear.is_empty() {
            let turned = (0..self.rear.len()).try_fold(
                (List::new(), self.rear.clone()),
                |(front, rear), _| {
                    let (item, rest) = rear.pop()?;
                    Some((front.push(item.clone()), rest))
                },
            );
            let (front, rear) = turned?;
            return Self { front, rear }.dequeue();
        }
        let (item, front) = self.front.pop()?;
        Some((
            item.clone(),
            Self {
                front,
                rear: self.rear.clone(),
            },
        ))
    }

    pub fn len(&self) -> usize {
        self.front.len() + self.rear.len()
    }
}
