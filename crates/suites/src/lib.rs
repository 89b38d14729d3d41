//! The named checks that a learner can read: rstest suites and insta snapshots.
//!
//! Each is written once, and compiled into the grader. A case does not call an answer. It returns
//! a script of operations with the replies that it expects, so the same case serves every answer,
//! and the expected values stay out of the answer's process.
//!
//! This crate serves the grader only, and may change in any release.

#![allow(unsafe_code, reason = "linkme gathers the cases in a linker section")]

mod cases;
mod registry;
mod script;
mod snapshot;

pub use registry::{Case, cases};
pub use script::Script;
pub use snapshot::{Snapshot, snapshots};
