//! Never clears the tail.

use kata_kit::Node;

pub struct LinkedQueue<T> {
    head: Option<Node<T>>,
    tail: Option<Node<T>>,
    len: usize,
}

impl<T> LinkedQueue<T> {
    pub fn new() -> Self {
        Self {
            head: None,
            tail: None,
            len: 0,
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
        self.len += 1;
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let n = self.head.take()?;
        self.head = n.next();
        self.len -= 1;
        n.take_item()
    }

    pub fn len(&self) -> usize {
        self.len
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
