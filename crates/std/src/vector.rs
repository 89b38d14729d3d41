//! The counted `Vec`.

use std::borrow::Borrow;
use std::collections::BinaryHeap;
use std::ops::{self, Index, IndexMut, RangeBounds};
use std::slice::{self, SliceIndex};
use std::vec::{self, Vec as Real};

use kata_protocol::End;

use crate::common::{at_end, counted, pop_if};
use crate::deque::VecDeque;
use crate::indexed::{end_at, indexed, resolve};
use crate::removed::Removed;
use crate::sieve::Sieve;
use crate::walk::Walk;

type Iter<'a, T> = Walk<slice::Iter<'a, T>>;
type IterMut<'a, T> = Walk<slice::IterMut<'a, T>>;
pub type IntoIter<T> = Removed<vec::IntoIter<T>>;
pub type Drain<'a, T> = Removed<vec::Drain<'a, T>>;

counted!(Vec, Real, push);
indexed!(Vec, Real, Drain<'_, T>);

impl<T> Vec<T> {
    at_end!(Back: push push push_mut, pop pop, look last last_mut);
    at_end!(Front: look first first_mut);
    pop_if!(pop_if: look last_mut, pop pop);

    /// What `vec![entry; len]` makes. Several copies of one entry are blank slots, not items.
    #[doc(hidden)]
    pub fn of_copies(entry: T, len: usize) -> Self
    where
        T: Clone,
    {
        if len < 2 {
            return Self::filled(std::vec![entry; len]);
        }
        let mut slots = Self::new();
        slots.meter.blank();
        slots.entries = std::vec![entry; len];
        slots
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        // Either end may serve, so the shift is not held against the answer.
        crate::begin_free_work();
        let entry = self.entries.remove(index);
        crate::end_free_work();
        self.count_removal(index..index + 1, self.entries.len() + 1);
        entry
    }

    #[track_caller]
    pub fn swap_remove(&mut self, index: usize) -> T {
        let last = self.entries.len().saturating_sub(1);
        self.swap(index, last);
        self.remove(last)
    }

    #[track_caller]
    pub fn split_first(&self) -> Option<(&T, &[T])> {
        self.meter.look(Some(End::Front));
        self.entries.split_first()
    }

    #[track_caller]
    pub fn split_last(&self) -> Option<(&T, &[T])> {
        self.meter.look(Some(End::Back));
        self.entries.split_last()
    }

    #[track_caller]
    pub fn reverse(&mut self) {
        self.meter.reversing();
        self.entries.reverse();
        self.count_transfer();
    }

    #[track_caller]
    pub fn get<I: Position<T>>(&self, position: I) -> Option<&I::Output> {
        self.count_position(&position, false);
        self.entries.get(position)
    }

    #[track_caller]
    pub fn get_mut<I: Position<T>>(&mut self, position: I) -> Option<&mut I::Output> {
        self.count_position(&position, true);
        self.entries.get_mut(position)
    }

    #[track_caller]
    pub fn extend_from_slice(&mut self, entries: &[T])
    where
        T: Clone,
    {
        self.extend(entries.iter().cloned());
    }

    #[track_caller]
    pub fn extend_from_within(&mut self, range: impl RangeBounds<usize>)
    where
        T: Clone,
    {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        let copies = self.entries[bounds].to_vec();
        for index in resolve(&range, self.entries.len()) {
            self.count_look(index);
        }
        self.extend(copies);
    }

    /// The entries after `range` are moved out of the way, and back.
    #[track_caller]
    pub fn splice(
        &mut self,
        range: impl RangeBounds<usize>,
        entries: impl IntoIterator<Item = T>,
    ) -> IntoIter<T> {
        let range = resolve(&range, self.entries.len());
        let mut after = self.split_off(range.end);
        let removed = self.split_off(range.start);
        self.extend(entries);
        self.append(&mut after);
        removed.into_iter()
    }

    pub fn extract_if<F: FnMut(&mut T) -> bool>(
        &mut self,
        range: impl RangeBounds<usize>,
        filter: F,
    ) -> Sieve<'_, Self, T, F> {
        self.sift(resolve(&range, self.entries.len()), filter)
    }

    pub fn dedup(&mut self)
    where
        T: PartialEq,
    {
        self.dedup_by(|entry, previous| entry == previous);
    }

    pub fn dedup_by_key<K: PartialEq>(&mut self, mut key: impl FnMut(&mut T) -> K) {
        self.dedup_by(|entry, previous| key(entry) == key(previous));
    }

    pub fn dedup_by(&mut self, are_same: impl FnMut(&mut T, &mut T) -> bool) {
        self.entries.dedup_by(are_same);
        self.count_transfer();
    }

    pub fn to_vec(&self) -> Self
    where
        T: Clone,
    {
        self.clone()
    }

    pub fn into_boxed_slice(self) -> Box<[T]> {
        self.emptied().into_boxed_slice()
    }

    pub fn leak<'a>(self) -> &'a mut [T] {
        self.emptied().leak()
    }

    #[track_caller]
    fn count_position(&self, position: &impl Position<T>, may_change: bool) {
        match position.single() {
            Some(index) => self.count_look(index),
            None => self.meter.escape(may_change),
        }
    }
}

/// An index or a range.
pub trait Position<T>: SliceIndex<[T]> {
    fn single(&self) -> Option<usize> {
        None
    }
}

impl<T> Position<T> for usize {
    fn single(&self) -> Option<usize> {
        Some(*self)
    }
}

impl<T> Position<T> for ops::Range<usize> {}
impl<T> Position<T> for ops::RangeFrom<usize> {}
impl<T> Position<T> for ops::RangeFull {}
impl<T> Position<T> for ops::RangeInclusive<usize> {}
impl<T> Position<T> for ops::RangeTo<usize> {}
impl<T> Position<T> for ops::RangeToInclusive<usize> {}

impl<T, I: Position<T>> Index<I> for Vec<T> {
    type Output = I::Output;

    #[track_caller]
    fn index(&self, position: I) -> &I::Output {
        self.count_position(&position, false);
        &self.entries[position]
    }
}

impl<T, I: Position<T>> IndexMut<I> for Vec<T> {
    #[track_caller]
    fn index_mut(&mut self, position: I) -> &mut I::Output {
        self.count_position(&position, true);
        &mut self.entries[position]
    }
}

impl<T> AsRef<[T]> for Vec<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T> AsMut<[T]> for Vec<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> Borrow<[T]> for Vec<T> {
    fn borrow(&self) -> &[T] {
        self
    }
}

impl<T: Clone> From<&[T]> for Vec<T> {
    fn from(entries: &[T]) -> Self {
        Self::filled(entries.to_vec())
    }
}

impl<T> From<Box<[T]>> for Vec<T> {
    fn from(entries: Box<[T]>) -> Self {
        Self::filled(entries.into())
    }
}

impl<T> From<VecDeque<T>> for Vec<T> {
    fn from(deque: VecDeque<T>) -> Self {
        deque.meter.copying();
        Self::copied(deque.emptied().into())
    }
}

impl<T> From<Vec<T>> for Box<[T]> {
    fn from(vec: Vec<T>) -> Self {
        vec.into_boxed_slice()
    }
}

impl<T: Ord> From<Vec<T>> for BinaryHeap<T> {
    fn from(vec: Vec<T>) -> Self {
        vec.emptied().into()
    }
}
