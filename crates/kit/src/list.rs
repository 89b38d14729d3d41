use std::fmt::{self, Debug, Formatter};
use std::iter;
use std::rc::Rc;

use crate::meter::{Mark, Touch};

/// An immutable stack. A push or a pop gives a new list, which shares its tail with the old.
///
/// A clone shares everything, and costs nothing.
pub struct List<T> {
    top: Option<Rc<Link<T>>>,
    len: usize,
}

struct Link<T> {
    item: T,
    rest: List<T>,
    mark: Mark,
}

impl<T> List<T> {
    /// Makes an empty list.
    pub const fn new() -> Self {
        Self { top: None, len: 0 }
    }

    /// Gives this list with `item` on top. Costs one move.
    #[must_use = "a list never changes, so the item is only in the result"]
    pub fn push(&self, item: T) -> Self {
        let mark = Mark::in_list(&item, self.top.as_ref().map(|top| &top.mark));
        let rest = self.clone();
        Self {
            top: Some(Rc::new(Link { item, rest, mark })),
            len: self.len + 1,
        }
    }

    /// Gives the top item, and the list under it. Costs one move, unless the list is empty.
    #[must_use = "a list never changes, so the rest is only in the result"]
    pub fn pop(&self) -> Option<(&T, Self)> {
        let top = self.top.as_ref()?;
        top.mark.touched(Touch::Popped);
        Some((&top.item, top.rest.clone()))
    }

    /// Shows the top item. Costs nothing.
    pub fn peek(&self) -> Option<&T> {
        self.top.as_ref().map(|top| &top.item)
    }

    /// Counts the items. Costs nothing.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Tells whether there are no items. Costs nothing.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self {
            top: self.top.clone(),
            len: self.len,
        }
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Lists the first items from the top down.
impl<T: Debug> Debug for List<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 32;
        let links = iter::successors(self.top.as_ref(), |link| link.rest.top.as_ref());
        let mut list = f.debug_list();
        list.entries(links.take(SHOWN).map(|link| &link.item));
        if self.len > SHOWN {
            list.finish_non_exhaustive()
        } else {
            list.finish()
        }
    }
}

/// Link by link, because recursion would overflow the call stack on a long list.
impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while let Some(mut link) = self.top.take().and_then(Rc::into_inner) {
            self.top = link.rest.top.take();
        }
    }
}
