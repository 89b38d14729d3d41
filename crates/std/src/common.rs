//! What all three counted containers have.

/// Defines the wrapper `$name` around `$real`. The module must define `Iter`, `IterMut` and
/// `IntoIter`.
macro_rules! counted {
    ($name:ident, $real:ident, $push_back:ident) => {
        pub struct $name<T> {
            pub(crate) entries: $real<T>,
            pub(crate) meter: $crate::StdMeter,
        }

        impl<T> $name<T> {
            pub const fn new() -> Self {
                Self {
                    entries: $real::new(),
                    meter: $crate::StdMeter::new(),
                }
            }

            pub fn len(&self) -> usize {
                self.meter.read();
                self.entries.len()
            }

            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            pub fn clear(&mut self) {
                self.meter.leave_all();
                self.entries.clear();
            }

            #[track_caller]
            pub fn append(&mut self, other: &mut Self) {
                other.meter.leave_all();
                for entry in &other.entries {
                    self.meter.join_in_bulk(entry);
                }
                self.entries.append(&mut other.entries);
            }

            #[track_caller]
            pub fn split_off(&mut self, at: usize) -> Self {
                let len = self.entries.len();
                self.meter.copying();
                let tail = self.entries.split_off(at);
                self.count_removal(at..len, len);
                Self::copied(tail)
            }

            #[track_caller]
            pub fn iter(&self) -> Iter<'_, T> {
                Walk {
                    entries: self.entries.iter(),
                    walker: self.meter.walker(),
                }
            }

            #[track_caller]
            pub fn iter_mut(&mut self) -> IterMut<'_, T> {
                Walk {
                    entries: self.entries.iter_mut(),
                    walker: self.meter.walker(),
                }
            }

            #[track_caller]
            pub fn contains(&self, wanted: &T) -> bool
            where
                T: PartialEq,
            {
                self.iter()
                    .fold(false, |found, entry| found | (entry == wanted))
            }

            /// Takes every entry out, so that `filter` can choose which of those in `range` go back.
            #[allow(dead_code, reason = "`VecDeque` has no `extract_if`")]
            pub(crate) fn sift<F>(
                &mut self,
                range: std::ops::Range<usize>,
                filter: F,
            ) -> $crate::sieve::Sieve<'_, Self, T, F> {
                self.meter.copying();
                self.meter.leave_all();
                let entries = std::vec::Vec::from_iter(std::mem::take(&mut self.entries));
                $crate::sieve::Sieve::new(self, entries, range, filter, |container, kept| {
                    *container = Self::copied(kept.into_iter().collect());
                })
            }

            /// Wraps entries that arrive all at once.
            pub(crate) fn filled(entries: $real<T>) -> Self {
                let mut meter = $crate::StdMeter::new();
                for entry in &entries {
                    meter.join_in_bulk(entry);
                }
                Self { entries, meter }
            }

            /// Wraps entries that come, in order, from the container that was last `copying`.
            pub(crate) fn copied(entries: $real<T>) -> Self {
                let filled = Self::filled(entries);
                filled.meter.copied();
                filled
            }

            pub(crate) fn emptied(mut self) -> $real<T> {
                self.meter.leave_all();
                self.entries
            }

            /// Counts a change to the order of the entries, as a transfer of them all.
            pub(crate) fn count_transfer(&mut self) {
                self.meter.copying();
                self.meter.leave_all();
                *self = Self::copied(std::mem::take(&mut self.entries));
            }

            /// Counts the removal of `range` from `len` entries. If it lies in the middle, it must
            /// have been removed already.
            #[track_caller]
            pub(crate) fn count_removal(&mut self, range: std::ops::Range<usize>, len: usize) {
                let end = match (range.start == 0, range.end == len) {
                    _ if range.is_empty() => return,
                    (true, true) => return self.meter.leave_all(),
                    (true, false) => End::Front,
                    (false, true) => End::Back,
                    (false, false) => {
                        self.meter.look(None);
                        return self.count_transfer();
                    }
                };
                for _ in range.clone() {
                    self.meter.leave(end);
                }
                if range.len() > 1 {
                    self.meter.left_together();
                }
            }
        }

        impl<T> std::ops::Deref for $name<T> {
            type Target = $real<T>;

            #[track_caller]
            fn deref(&self) -> &$real<T> {
                self.meter.escape(false);
                &self.entries
            }
        }

        impl<T> std::ops::DerefMut for $name<T> {
            #[track_caller]
            fn deref_mut(&mut self) -> &mut $real<T> {
                self.meter.escape(true);
                &mut self.entries
            }
        }

        impl<T> Default for $name<T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T: Clone> Clone for $name<T> {
            fn clone(&self) -> Self {
                let entries = self.entries.clone();
                self.meter.copying();
                Self::copied(entries)
            }
        }

        impl<T: std::fmt::Debug> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.entries.fmt(f)
            }
        }

        impl<T: Eq> Eq for $name<T> {}

        impl<T: PartialOrd> PartialOrd for $name<T> {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                self.entries.partial_cmp(&other.entries)
            }
        }

        impl<T: Ord> Ord for $name<T> {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.entries.cmp(&other.entries)
            }
        }

        impl<T: PartialEq> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.entries == other.entries
            }
        }

        impl<T: std::hash::Hash> std::hash::Hash for $name<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.entries.hash(state);
            }
        }

        impl<T> Extend<T> for $name<T> {
            #[track_caller]
            fn extend<I: IntoIterator<Item = T>>(&mut self, entries: I) {
                // The source is read first, as that shows which way the entries face.
                for entry in std::vec::Vec::from_iter(entries) {
                    self.meter.join_in_bulk(&entry);
                    self.entries.$push_back(entry);
                }
            }
        }

        impl<'a, T: Copy + 'a> Extend<&'a T> for $name<T> {
            #[track_caller]
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, entries: I) {
                self.extend(entries.into_iter().copied());
            }
        }

        impl<T> FromIterator<T> for $name<T> {
            fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
                Self::filled(entries.into_iter().collect())
            }
        }

        impl<T, const N: usize> From<[T; N]> for $name<T> {
            fn from(entries: [T; N]) -> Self {
                Self::filled(entries.into())
            }
        }

        impl<T> IntoIterator for $name<T> {
            type Item = T;
            type IntoIter = IntoIter<T>;

            #[track_caller]
            fn into_iter(self) -> Self::IntoIter {
                Removed {
                    walker: self.meter.walker(),
                    entries: self.emptied().into_iter(),
                }
            }
        }

        impl<'a, T> IntoIterator for &'a $name<T> {
            type Item = &'a T;
            type IntoIter = Iter<'a, T>;

            #[track_caller]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl<'a, T> IntoIterator for &'a mut $name<T> {
            type Item = &'a mut T;
            type IntoIter = IterMut<'a, T>;

            #[track_caller]
            fn into_iter(self) -> Self::IntoIter {
                self.iter_mut()
            }
        }
    };
}

/// Defines the methods that work at one `$end`: to add, to remove, and to look.
macro_rules! at_end {
    ($end:ident: $(push $push:ident $push_mut:ident, pop $pop:ident,)? look $look:ident $look_mut:ident) => {
        $(
            #[track_caller]
            pub fn $push(&mut self, entry: T) {
                self.meter.join(End::$end, &entry);
                self.entries.$push(entry);
            }

            #[track_caller]
            pub fn $pop(&mut self) -> Option<T> {
                self.meter.leave(End::$end);
                self.entries.$pop()
            }

            #[track_caller]
            pub fn $push_mut(&mut self, entry: T) -> &mut T {
                self.$push(entry);
                self.entries.$look_mut().expect("one was just added")
            }
        )?

        #[track_caller]
        pub fn $look(&self) -> Option<&T> {
            self.meter.look(Some(End::$end));
            self.entries.$look()
        }

        #[track_caller]
        pub fn $look_mut(&mut self) -> Option<&mut T> {
            self.meter.look(Some(End::$end));
            self.entries.$look_mut()
        }
    };
}

/// Defines the method that removes the entry at one end, if a test of it succeeds.
macro_rules! pop_if {
    ($name:ident: look $look_mut:ident, pop $pop:ident) => {
        #[track_caller]
        pub fn $name(&mut self, test: impl FnOnce(&mut T) -> bool) -> Option<T> {
            if test(self.$look_mut()?) {
                self.$pop()
            } else {
                None
            }
        }
    };
}

pub(crate) use {at_end, counted, pop_if};
