use std::cell::{Cell, OnceCell};
use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;

use crate::meter::{Mark, Touch};

/// An immutable list, any part of which may be a *suspension*: work that has been put off.
///
/// A suspension runs the first time that a pop reaches it. Every stream that shares it then has
/// the result for nothing. A clone shares everything, and costs nothing.
pub struct Stream<T>(Option<Rc<Link<T>>>);

struct Link<T> {
    /// `None` in a suspension, which stands for its `rest`.
    item: Option<T>,
    rest: OnceCell<Stream<T>>,
    work: Cell<Option<Work<T>>>,
    mark: Mark,
}

type Work<T> = Box<dyn FnOnce() -> Stream<T>>;

impl<T> Stream<T> {
    /// Makes an empty stream.
    pub const fn new() -> Self {
        Self(None)
    }

    /// Stands for the stream that `work` will give, and does not run it yet. Costs one move.
    pub fn suspend(work: impl FnOnce() -> Self + 'static) -> Self {
        Self(Some(Rc::new(Link {
            item: None,
            rest: OnceCell::new(),
            work: Cell::new(Some(Box::new(work))),
            mark: Mark::suspension(),
        })))
    }

    /// Gives this stream with `item` on top. Costs one move, and runs no suspension.
    #[must_use = "a stream never changes, so the item is only in the result"]
    pub fn push(&self, item: T) -> Self {
        Self(Some(Rc::new(Link {
            mark: Mark::in_list(&item, self.mark()),
            item: Some(item),
            rest: OnceCell::from(self.clone()),
            work: Cell::new(None),
        })))
    }

    /// Gives the top item, and the stream under it. Costs one move, unless the stream is empty,
    /// and the moves of any suspension that has to run.
    #[must_use = "a stream never changes, so the rest is only in the result"]
    pub fn pop(&self) -> Option<(&T, Self)> {
        let mut link = self.0.as_ref()?;
        loop {
            let rest = link.rest.get_or_init(|| {
                let rest = link.work.take().expect("a suspension needs its own result")();
                link.mark.resolved(rest.mark());
                rest
            });
            if let Some(item) = &link.item {
                link.mark.touched(Touch::Popped);
                return Some((item, rest.clone()));
            }
            link = rest.0.as_ref()?;
        }
    }

    fn mark(&self) -> Option<&Mark> {
        self.0.as_ref().map(|link| &link.mark)
    }
}

impl<T> Clone for Stream<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Stream<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Shows no items, since finding them would run the suspensions.
impl<T> Debug for Stream<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").finish_non_exhaustive()
    }
}

/// Link by link, because recursion would overflow the call stack on a long stream.
impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Rc::into_inner) {
            self.0 = link.rest.get_mut().and_then(|rest| rest.0.take());
        }
    }
}
