//! Makes the rear the front as it is.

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
        if front.is_empty() {
            Self {
                front: rear,
                rear: List::new(),
            }
        } else {
            Self { front, rear }
        }
    }
}
