//! What `Vec` and `VecDeque` have, and `LinkedList` has not.

use std::ops::{Bound, Range, RangeBounds};

use kata_protocol::End;

/// Which end `index` is, among `len` entries. `None` is the middle.
pub(crate) fn end_at(index: usize, len: usize) -> Option<End> {
    match index {
        0 => Some(End::Front),
        _ => (index + 1 == len).then_some(End::Back),
    }
}

/// The indices that `bounds` take in. The real container checks that they are in range.
pub(crate) fn resolve(bounds: &impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match bounds.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match bounds.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    start..end.min(len)
}

macro_rules! indexed {
    ($name:ident, $real:ident, $drain:ty) => {
        impl<T> $name<T> {
            pub fn with_capacity(capacity: usize) -> Self {
                Self::filled($real::with_capacity(capacity))
            }

            pub fn capacity(&self) -> usize {
                self.entries.capacity()
            }

            pub fn reserve(&mut self, more: usize) {
                self.entries.reserve(more);
            }

            pub fn reserve_exact(&mut self, more: usize) {
                self.entries.reserve_exact(more);
            }

            pub fn try_reserve(
                &mut self,
                more: usize,
            ) -> Result<(), std::collections::TryReserveError> {
                self.entries.try_reserve(more)
            }

            pub fn try_reserve_exact(
                &mut self,
                more: usize,
            ) -> Result<(), std::collections::TryReserveError> {
                self.entries.try_reserve_exact(more)
            }

            pub fn shrink_to(&mut self, capacity: usize) {
                self.entries.shrink_to(capacity);
            }

            pub fn shrink_to_fit(&mut self) {
                self.entries.shrink_to_fit();
            }

            #[track_caller]
            pub fn insert(&mut self, index: usize, entry: T) {
                // Either end may serve, so the shift is not held against the answer.
                $crate::begin_free_work();
                self.entries.insert(index, entry);
                $crate::end_free_work();
                match end_at(index, self.entries.len()) {
                    Some(end) => self.meter.join(end, &self.entries[index]),
                    None => {
                        self.meter.look(None);
                        self.count_transfer();
                    }
                }
            }

            #[track_caller]
            pub fn insert_mut(&mut self, index: usize, entry: T) -> &mut T {
                self.insert(index, entry);
                &mut self.entries[index]
            }

            pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
                self.retain_mut(|entry| keep(entry));
            }

            pub fn retain_mut(&mut self, keep: impl FnMut(&mut T) -> bool) {
                self.entries.retain_mut(keep);
                self.count_transfer();
            }

            #[track_caller]
            pub fn resize(&mut self, len: usize, entry: T)
            where
                T: Clone,
            {
                self.resize_with(len, || entry.clone());
            }

            /// To grow by several entries is to make blank slots.
            #[track_caller]
            pub fn resize_with(&mut self, len: usize, mut make: impl FnMut() -> T) {
                match len.saturating_sub(self.entries.len()) {
                    0 => self.truncate(len),
                    1 => self.insert(len - 1, make()),
                    _ => {
                        self.meter.blank();
                        self.entries.resize_with(len, make);
                    }
                }
            }

            #[track_caller]
            pub fn truncate(&mut self, len: usize) {
                let before = self.entries.len();
                self.entries.truncate(len);
                self.count_removal(len..before, before);
            }

            #[track_caller]
            pub fn drain(&mut self, range: impl std::ops::RangeBounds<usize>) -> $drain {
                let len = self.entries.len();
                let drained = $crate::indexed::resolve(&range, len);
                if drained.start > 0 && drained.end < len && !drained.is_empty() {
                    self.meter.look(None);
                    self.meter.escape(true);
                } else {
                    self.count_removal(drained, len);
                }
                Removed {
                    walker: self.meter.walker(),
                    entries: self.entries.drain(range),
                }
            }

            #[track_caller]
            pub fn swap(&mut self, a: usize, b: usize) {
                self.entries.swap(a, b);
                if a != b {
                    self.count_look(a);
                    self.count_look(b);
                }
            }

            #[track_caller]
            pub fn rotate_left(&mut self, count: usize) {
                $crate::begin_free_work();
                self.entries.rotate_left(count);
                $crate::end_free_work();
                let len = self.entries.len();
                for index in (len - count..len).filter(|_| count < len) {
                    self.meter.leave(End::Front);
                    self.meter.join(End::Back, &self.entries[index]);
                }
            }

            #[track_caller]
            pub fn rotate_right(&mut self, count: usize) {
                $crate::begin_free_work();
                self.entries.rotate_right(count);
                $crate::end_free_work();
                let len = self.entries.len();
                for index in (0..count).rev().filter(|_| count < len) {
                    self.meter.leave(End::Back);
                    self.meter.join(End::Front, &self.entries[index]);
                }
            }

            #[track_caller]
            fn count_look(&self, index: usize) {
                match self.entries.len() {
                    len if index < len => self.meter.look(end_at(index, len)),
                    _ => self.meter.read(),
                }
            }
        }

        $crate::indexed::equals!($name: [U; N], const N: usize);
        $crate::indexed::equals!($name: &[U; N], const N: usize);
        $crate::indexed::equals!($name: &[U]);
    };
}

/// Lets a container be compared with an array or a slice.
macro_rules! equals {
    ($name:ident: $other:ty $(, const $len:ident: usize)?) => {
        impl<T: PartialEq<U>, U $(, const $len: usize)?> PartialEq<$other> for $name<T> {
            fn eq(&self, other: &$other) -> bool {
                self.entries == *other
            }
        }
    };
}

pub(crate) use {equals, indexed};
