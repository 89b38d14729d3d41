//! The iterator that `extract_if` gives.

use std::ops::Range;
use std::{mem, vec};

/// It holds all of a container's entries, and puts back those that it has not yielded.
pub struct Sieve<'a, Container, T, F> {
    container: &'a mut Container,
    kept: Vec<T>,
    untested: vec::IntoIter<T>,
    /// The entries that come after the range.
    after: Vec<T>,
    filter: F,
    put_back: fn(&mut Container, Vec<T>),
}

impl<'a, Container, T, F> Sieve<'a, Container, T, F> {
    pub(crate) fn new(
        container: &'a mut Container,
        mut entries: Vec<T>,
        range: Range<usize>,
        filter: F,
        put_back: fn(&mut Container, Vec<T>),
    ) -> Self {
        let after = entries.split_off(range.end);
        let untested = entries.split_off(range.start).into_iter();
        Self {
            container,
            kept: entries,
            untested,
            after,
            filter,
            put_back,
        }
    }
}

impl<Container, T, F: FnMut(&mut T) -> bool> Iterator for Sieve<'_, Container, T, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        for mut entry in &mut self.untested {
            if (self.filter)(&mut entry) {
                return Some(entry);
            }
            self.kept.push(entry);
        }
        None
    }
}

impl<Container, T, F> Drop for Sieve<'_, Container, T, F> {
    fn drop(&mut self) {
        self.kept.extend(&mut self.untested);
        self.kept.append(&mut self.after);
        (self.put_back)(self.container, mem::take(&mut self.kept));
    }
}
