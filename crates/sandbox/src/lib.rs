//! Runs processes so that none can hang the grader, outlive it, or reach what it should not.
//!
//! A [`Child`] runs to its end, as a compiler does. A [`Session`] is a conversation in bytes with a
//! process. Either works in a [`Scratch`] folder, and may be confined to its [`Rights`].
//!
//! The sandbox never knows a language, a kata, or what the bytes mean.
//!
//! This crate serves the grader only, and may change in any release.

mod cancel;
mod child;
mod confinement;
mod deadline;
pub mod interrupt;
mod leftovers;
pub mod limits;
pub mod os;
mod scratch;
mod session;
mod stopwatch;

pub use cancel::Cancel;
pub use child::{Child, Ending, Output};
pub use confinement::{Confinement, Rights, Role};
pub use deadline::{Cutoff, Deadline};
pub use scratch::Scratch;
pub use session::Session;
