//! A ring of nodes, held by its tail, that is never cut.

use kata_kit::Node;

pub struct LinkedQueue<T> {
    tail: Option<Node<T>>,
    len: usize,
}

impl<T> LinkedQueue<T> {
    pub fn new() -> Self {
        Self { tail: None, len: 0 }
    }

    pub fn enqueue(&mut self, item: T) {
        let node = Node::new(item);
        if let Some(t) = &self.tail {
            node.set_next(t.next().unwrap());
            t.set_next(node.clone());
        } else {
            node.set_next(node.clone());
        }
        self.tail = Some(node);
        self.len += 1;
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let t = self.tail.clone()?;
        let first = t.next()?;
        let second = first.take_next()?;
        if first.is(&t) {
            self.tail = None;
        } else {
            t.set_next(second);
        }
        self.len -= 1;
        first.take_item()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.tail.is_none()
    }
}
