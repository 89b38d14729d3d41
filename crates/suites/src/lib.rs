//! The named checks that a learner can read: rstest suites and insta snapshots.
//!
//! A case does not call an answer. It returns operations with the replies that it expects. So the
//! same case serves every answer, in the grader and under `cargo test`, and the expected values stay
//! out of the answer's process. This crate never knows how an answer is run.
//!
//! It serves the grader only, and may change in any release.

#![allow(unsafe_code, reason = "linkme gathers the cases in a linker section")]

mod cases;
pub mod class_tests;
mod registry;
pub mod rust_tests;
mod scenario;
mod snapshot;
mod writing;

use kata_catalog::{Kata, Language};
use kata_judge::{Call, Reply};

pub use registry::{Case, cases};
pub use snapshot::{Snapshot, snapshots};

/// A test of `answer`, in its language, that performs `trace` and asserts that the last call gets
/// the `expected` reply. `None` if a plain test cannot be relied on to fail in the same way.
pub fn counterexample(
    kata: &Kata,
    answer: &str,
    trace: &[Call],
    expected: Option<Reply>,
) -> Option<String> {
    let is_plain = |call: &Call| !call.is_scheduling() && call.method != Call::SECOND;
    let expected = expected.unwrap_or(Reply::Nothing);
    match kata.language {
        _ if kata.rules.asks_for_traces() || !trace.iter().all(is_plain) => None,
        Language::Rust => Some(rust_tests::counterexample(kata, trace, expected)),
        Language::Python | Language::Java => {
            class_tests::counterexample(kata, answer, trace, expected)
        }
    }
}
