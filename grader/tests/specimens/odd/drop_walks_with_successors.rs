//! Unlinks the nodes through `iter::successors` when dropped.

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
        match self.tail.replace(node.clone()) {
            Some(last) => last.set_next(node),
            None => self.head = Some(node),
        }
        self.len += 1;
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let node = self.head.take()?;
        self.head = node.take_next();
        if self.head.is_none() {
            self.tail = None;
        }
        self.len -= 1;
        node.take_item()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl<T> Drop for LinkedQueue<T> {
    fn drop(&mut self) {
        self.tail = None;
        std::iter::successors(self.head.take(), Node::take_next).for_each(drop);
    }
}
