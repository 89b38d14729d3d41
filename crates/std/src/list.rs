//! The counted `LinkedList`.

use std::collections::linked_list::{self, LinkedList as Real};

use kata_protocol::End;

use crate::common::{at_end, counted};
use crate::walk::Walk;

pub type Iter<'a, T> = Walk<linked_list::Iter<'a, T>>;
pub type IterMut<'a, T> = Walk<linked_list::IterMut<'a, T>>;

counted!(LinkedList, Real, push_back);

impl<T> LinkedList<T> {
    at_end!(Back: push push_back, pop pop_back, look back back_mut);
    at_end!(Front: push push_front, pop pop_front, look front front_mut);
}
