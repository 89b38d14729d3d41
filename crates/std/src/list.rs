//! The counted `LinkedList`.

use std::collections::linked_list::{self, LinkedList as Real};

use kata_protocol::End;

use crate::common::{at_end, counted};
use crate::removed::Removed;
use crate::sieve::Sieve;
use crate::walk::Walk;

pub type Iter<'a, T> = Walk<linked_list::Iter<'a, T>>;
pub type IterMut<'a, T> = Walk<linked_list::IterMut<'a, T>>;
pub type IntoIter<T> = Removed<linked_list::IntoIter<T>>;

counted!(LinkedList, Real, push_back);

impl<T> LinkedList<T> {
    at_end!(Back: push push_back push_back_mut, pop pop_back, look back back_mut);
    at_end!(Front: push push_front push_front_mut, pop pop_front, look front front_mut);

    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, filter: F) -> Sieve<'_, Self, T, F> {
        self.sift(0..self.entries.len(), filter)
    }
}
