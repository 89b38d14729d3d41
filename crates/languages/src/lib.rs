//! Turns an answer's text into a program that the judge can try, with one module a language.
//!
//! A language prepares an answer, starts its harness in the sandbox and reads its errors. It never
//! knows a kata by name, a verdict, or the words of a report.
//!
//! This crate serves the grader only, and may change in any release.

mod built;
pub mod cache;
mod interface;
pub mod java;
pub mod limits;
mod program;
pub mod python;
pub mod rust;

pub use built::{Built, Hosted, Unfit};
pub use interface::{Interface, Scalar, Signature};
pub use program::Program;
