use std::cell::RefCell;
use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;

use crate::meter::{self, Inside, Mark, Touch};

/// A link to a node, which has an item and a link to the next node. Each method costs one move.
///
/// This is `Rc<RefCell<..>>` with the borrowing done for you. A clone is another link to the same
/// node, and costs nothing. When the last link goes, the node is dropped, and with it the link to
/// the next.
pub struct Node<T>(Rc<Shared<T>>);

struct Shared<T> {
    item: RefCell<Option<T>>,
    next: RefCell<Option<Node<T>>>,
    mark: Mark,
}

impl<T> Node<T> {
    /// Makes a node that has no next.
    pub fn new(item: T) -> Self {
        let _inside = Inside::enter();
        Self(Rc::new(Shared {
            mark: Mark::in_node(&item),
            item: RefCell::new(Some(item)),
            next: RefCell::new(None),
        }))
    }

    /// Removes the item. After that the node has none.
    pub fn take_item(&self) -> Option<T> {
        self.0.mark.emptied();
        self.0.item.take()
    }

    /// Follows the link to the next node.
    pub fn next(&self) -> Option<Self> {
        self.0.mark.touched(Touch::Followed);
        self.0.next.borrow().clone()
    }

    /// Links this node to `next`, in place of any link that it had.
    pub fn set_next(&self, next: Self) {
        self.0.mark.link(Some(&next.0.mark));
        self.0.next.replace(Some(next));
        self.0.mark.touched(Touch::Linked);
    }

    /// Removes the link to the next node, and returns it.
    pub fn take_next(&self) -> Option<Self> {
        self.0.mark.link(None);
        self.0.mark.touched(Touch::Unlinked);
        self.0.next.take()
    }

    /// Tells whether both links lead to one node. Costs nothing.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Node<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T: Debug> Debug for Node<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.0.item.borrow()).finish()
    }
}

/// Does what the compiler would, where the meter can see how deep it goes.
impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        meter::drop_began();
        self.next.take();
        meter::drop_ended();
    }
}
