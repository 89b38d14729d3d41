//! A linked queue.
//!
//! Two links lead to the last node: the tail, and the link from the node before it. That sharing is
//! why safe Rust needs `Rc` here, which is what a `Node` is.

use kata_kit::Node;

/// A first-in, first-out queue.
///
/// The head and the tail are both `None`, or neither is.
pub struct LinkedQueue<T> {
    head: Option<Node<T>>,
    tail: Option<Node<T>>,
    len: usize,
}

impl<T> LinkedQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            head: None,
            tail: None,
            len: 0,
        }
    }

    /// Adds `item` at the back.
    pub fn enqueue(&mut self, item: T) {
        let node = Node::new(item);
        match self.tail.replace(node.clone()) {
            Some(last) => last.set_next(node),
            None => self.head = Some(node),
        }
        self.len += 1;
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        let first = self.head.take()?;
        self.head = first.take_next();
        if self.head.is_none() {
            // Otherwise the next item would be linked to a node that has left.
            self.tail = None;
        }
        self.len -= 1;
        first.take_item()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// Each node is unlinked before it goes, so it has nothing to drop in its turn.
impl<T> Drop for LinkedQueue<T> {
    fn drop(&mut self) {
        while self.dequeue().is_some() {}
    }
}
