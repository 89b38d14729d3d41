//! The iterator that borrows a counted container's entries.

use std::fmt::{self, Debug, Formatter};
use std::iter::FusedIterator;

use kata_protocol::End;

use crate::Walker;

#[derive(Clone)]
pub struct Walk<I> {
    pub(crate) entries: I,
    pub(crate) walker: Walker,
}

impl<I: ExactSizeIterator + DoubleEndedIterator> Walk<I> {
    /// Passes over `skipped` entries from `end`, and yields the next.
    fn advance(&mut self, end: End, skipped: usize) -> Option<I::Item> {
        let entry = match end {
            End::Front => self.entries.nth(skipped),
            End::Back => self.entries.nth_back(skipped),
        }?;
        let left = self.entries.len();
        if skipped > 0 && self.walker.is_fresh() && left == 0 {
            self.walker.jump(Some(end.opposite()));
        } else {
            // To pass over an entry is to walk past it.
            (0..=skipped)
                .rev()
                .for_each(|ahead| self.walker.step(end, left + ahead));
        }
        Some(entry)
    }
}

impl<I: ExactSizeIterator + DoubleEndedIterator> Iterator for Walk<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.advance(End::Front, 0)
    }

    fn nth(&mut self, skipped: usize) -> Option<I::Item> {
        self.advance(End::Front, skipped)
    }

    fn last(mut self) -> Option<I::Item> {
        self.advance(End::Back, 0)
    }

    fn count(self) -> usize {
        self.entries.len()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

impl<I: ExactSizeIterator + DoubleEndedIterator> DoubleEndedIterator for Walk<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.advance(End::Back, 0)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<I::Item> {
        self.advance(End::Back, skipped)
    }
}

impl<I: ExactSizeIterator + DoubleEndedIterator> ExactSizeIterator for Walk<I> {}

impl<I: ExactSizeIterator + DoubleEndedIterator + FusedIterator> FusedIterator for Walk<I> {}

impl<I: Debug> Debug for Walk<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.entries.fmt(f)
    }
}
