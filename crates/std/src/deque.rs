//! The counted `VecDeque`.

use std::collections::vec_deque::{self, VecDeque as Real};
use std::ops::{Deref, DerefMut, Index, IndexMut, RangeBounds};

use kata_protocol::End;

use crate::Walker;
use crate::common::{at_end, counted, pop_if};
use crate::indexed::{end_at, indexed, resolve};
use crate::removed::Removed;
use crate::vector::Vec;
use crate::walk::Walk;

pub type Iter<'a, T> = Walk<vec_deque::Iter<'a, T>>;
pub type IterMut<'a, T> = Walk<vec_deque::IterMut<'a, T>>;
pub type IntoIter<T> = Removed<vec_deque::IntoIter<T>>;
pub type Drain<'a, T> = Removed<vec_deque::Drain<'a, T>>;

counted!(VecDeque, Real, push_back);
indexed!(VecDeque, Real, Drain<'_, T>);

impl<T> VecDeque<T> {
    at_end!(Back: push push_back push_back_mut, pop pop_back, look back back_mut);
    at_end!(Front: push push_front push_front_mut, pop pop_front, look front front_mut);
    pop_if!(pop_back_if: look back_mut, pop pop_back);
    pop_if!(pop_front_if: look front_mut, pop pop_front);

    #[track_caller]
    pub fn swap_remove_back(&mut self, index: usize) -> Option<T> {
        self.entries.get(index)?;
        self.swap(index, self.entries.len() - 1);
        self.pop_back()
    }

    #[track_caller]
    pub fn swap_remove_front(&mut self, index: usize) -> Option<T> {
        self.entries.get(index)?;
        self.swap(index, 0);
        self.pop_front()
    }

    #[track_caller]
    pub fn range(&self, range: impl RangeBounds<usize>) -> Iter<'_, T> {
        let walker = self.walker_within(&range);
        Walk {
            entries: self.entries.range(range),
            walker,
        }
    }

    #[track_caller]
    pub fn range_mut(&mut self, range: impl RangeBounds<usize>) -> IterMut<'_, T> {
        let walker = self.walker_within(&range);
        Walk {
            entries: self.entries.range_mut(range),
            walker,
        }
    }

    /// A walk through a part of the entries has to get there, from the end that the part touches.
    #[track_caller]
    fn walker_within(&self, range: &impl RangeBounds<usize>) -> Walker {
        let len = self.entries.len();
        match resolve(range, len) {
            part if part.is_empty() || part.len() == len => {}
            part if part.start == 0 => self.count_look(0),
            part => self.count_look(part.end - 1),
        }
        self.meter.walker()
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        let entry = self.entries.remove(index)?;
        self.count_removal(index..index + 1, self.entries.len() + 1);
        Some(entry)
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.count_look(index);
        self.entries.get(index)
    }

    #[track_caller]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.count_look(index);
        self.entries.get_mut(index)
    }

    pub fn make_contiguous(&mut self) -> Contiguous<'_, T> {
        self.entries.make_contiguous();
        Contiguous(self)
    }
}

/// Stands for the slice that `make_contiguous` gives, which is the usual way to reverse a deque.
pub struct Contiguous<'a, T>(&'a mut VecDeque<T>);

impl<T> Contiguous<'_, T> {
    #[track_caller]
    pub fn reverse(self) {
        self.0.meter.reversing();
        self.0.entries.make_contiguous().reverse();
        self.0.count_transfer();
    }
}

impl<T> Deref for Contiguous<'_, T> {
    type Target = [T];

    #[track_caller]
    fn deref(&self) -> &[T] {
        self.0.as_slices().0
    }
}

impl<T> DerefMut for Contiguous<'_, T> {
    #[track_caller]
    fn deref_mut(&mut self) -> &mut [T] {
        self.0.as_mut_slices().0
    }
}

impl<T> Index<usize> for VecDeque<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: usize) -> &T {
        self.get(index).expect("index out of bounds")
    }
}

impl<T> IndexMut<usize> for VecDeque<T> {
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.get_mut(index).expect("index out of bounds")
    }
}

impl<T> From<Vec<T>> for VecDeque<T> {
    fn from(vec: Vec<T>) -> Self {
        vec.meter.copying();
        Self::copied(vec.emptied().into())
    }
}
