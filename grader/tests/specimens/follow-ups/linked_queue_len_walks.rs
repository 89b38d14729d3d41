//! Walks to count.

use kata_kit::Node;

pub struct LinkedQueue<T> {
    head: Option<Node<T>>,
    tail: Option<Node<T>>,
}

impl<T> LinkedQueue<T> {
    pub fn new() -> Self {
        Self {
            head: None,
            tail: None,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        let node = Node::new(item);
        if let Some(t) = &self.tail {
            t.set_next(node.clone());
        } else {
            self.head = Some(node.clone());
        }
        self.tail = Some(node);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let n = self.head.take()?;
        self.head = n.next();
        if self.head.is_none() {
            self.tail = None;
        }
        n.take_item()
    }

    pub fn len(&self) -> usize {
        std::iter::successors(self.head.clone(), Node::next).count()
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }
}

impl<T> Drop for LinkedQueue<T> {
    fn drop(&mut self) {
        let mut at = self.head.take();
        while let Some(n) = at {
            at = n.take_next();
        }
    }
}
