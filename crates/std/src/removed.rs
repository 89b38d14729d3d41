//! The iterator that owns entries which have left a counted container.

use std::iter::FusedIterator;
use std::ops::Deref;

use crate::Walker;

/// Their moves have been counted. It reports only that they are taken against their order.
#[derive(Clone)]
pub struct Removed<I> {
    pub(crate) entries: I,
    pub(crate) walker: Walker,
}

impl<I: Iterator> Iterator for Removed<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.entries.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

impl<I: ExactSizeIterator + DoubleEndedIterator> DoubleEndedIterator for Removed<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if self.entries.len() > 1 && self.walker.is_fresh() {
            self.walker.take_from_back();
        }
        self.entries.next_back()
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Removed<I> {}

impl<I: FusedIterator> FusedIterator for Removed<I> {}

impl<I: std::fmt::Debug> std::fmt::Debug for Removed<I> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.entries.fmt(f)
    }
}

/// For methods such as `as_slice`.
impl<I> Deref for Removed<I> {
    type Target = I;

    fn deref(&self) -> &I {
        &self.entries
    }
}
