//! The named checks that a learner can read: rstest suites and insta snapshots.
//!
//! A case does not call an answer. It returns operations with the replies that it expects. So the
//! same case serves every answer, in the grader and under `cargo test`, and the expected values stay
//! out of the answer's process. This crate never knows how an answer is run.
//!
//! It serves the grader only, and may change in any release.

#![allow(unsafe_code, reason = "linkme gathers the cases in a linker section")]

mod cases;
mod registry;
pub mod rust_tests;
mod scenario;
mod snapshot;

pub use registry::{Case, cases};
pub use snapshot::{Snapshot, snapshots};
