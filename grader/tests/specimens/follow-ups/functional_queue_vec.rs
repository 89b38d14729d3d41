//! Clones a Vec.

pub struct FunctionalQueue<T> {
    items: Vec<T>,
}

impl<T: Clone> FunctionalQueue<T> {
    pub fn new() -> Self {
        Self { items: Vec::new() }
    }

    pub fn enqueue(&self, item: T) -> Self {
        let mut items = self.items.clone();
        items.push(item);
        Self { items }
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let (x, rest) = self.items.split_first()?;
        Some((
            x.clone(),
            Self {
                items: rest.to_vec(),
            },
        ))
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }
}
