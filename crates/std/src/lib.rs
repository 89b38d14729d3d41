//! A stand-in for `std`, for answers that are built from `Vec`, `VecDeque` and `LinkedList`.
//!
//! The grader passes this crate to rustc as `--extern std=...`. It re-exports the real library,
//! with those three types replaced by wrappers that report each use to the kit's harness.
//!
//! A wrapper has its own version of every method whose moves can be counted. It dereferences to the
//! real container for the rest, and reports that as an *escape*, after which nobody is accused.
//!
//! It never knows what a stack or a queue is.
//!
//! This crate serves the grader only, and may change in any release.

#![allow(
    missing_docs,
    reason = "each item stands for the one of that name in `std`"
)]

mod common;
mod deque;
#[cfg(not(feature = "harness"))]
mod idle;
mod indexed;
mod list;
mod removed;
mod sieve;
#[cfg(not(feature = "harness"))]
pub mod sources;
#[cfg(test)]
mod tests;
mod vector;
mod walk;

pub use std::*;

#[cfg(not(feature = "harness"))]
use idle::{StdMeter, Walker, begin_free_work, end_free_work};
#[cfg(feature = "harness")]
use kata_kit::harness::{StdMeter, Walker, begin_free_work, end_free_work};

/// The macro and the module share a name, and both replace the real ones.
pub use self::named::vec;

mod named {
    pub use crate::counted_vec as vec;

    pub mod vec {
        pub use crate::vector::{Drain, IntoIter, Vec};
        pub use std::vec::*;
    }
}

pub mod collections {
    pub use self::{linked_list::LinkedList, vec_deque::VecDeque};
    pub use std::collections::*;

    pub mod linked_list {
        pub use crate::list::{IntoIter, Iter, IterMut, LinkedList};
        pub use std::collections::linked_list::*;
    }

    pub mod vec_deque {
        pub use crate::deque::{Drain, IntoIter, Iter, IterMut, VecDeque};
        pub use std::collections::vec_deque::*;
    }
}

macro_rules! preludes {
    ($($edition:ident),+) => {
        pub mod prelude {
            $(pub mod $edition {
                pub use crate::counted_vec as vec;
                pub use crate::vector::Vec;
                pub use std::prelude::$edition::*;
            })+
        }
    };
}

preludes!(v1, rust_2015, rust_2018, rust_2021, rust_2024);

#[doc(hidden)]
#[macro_export]
macro_rules! counted_vec {
    () => { $crate::vec::Vec::new() };
    ($entry:expr; $len:expr) => { $crate::vec::Vec::of_copies($entry, $len) };
    ($($entry:expr),+ $(,)?) => { $crate::vec::Vec::from([$($entry),+]) };
}

/// Never called. Naming these compiles them for `i32` here, once and optimised, and rustc then
/// links each answer to these copies where it would have compiled its own.
#[doc(hidden)]
pub fn precompile(vec: &mut vec::Vec<i32>, deque: &mut collections::VecDeque<i32>) {
    (*vec, *deque) = Default::default();
    vec.push(0);
    vec.reverse();
    vec.append(&mut vec.clone());
    deque.push_back(vec.remove(0));
    deque.push_front(vec[0]);
    deque.append(&mut deque.clone());
    hint::black_box((vec.pop(), vec.first(), vec.last(), vec.is_empty()));
    hint::black_box((
        deque.pop_front(),
        deque.pop_back(),
        deque.front(),
        deque.back(),
    ));
    hint::black_box((deque.is_empty(), deque[0]));
}
