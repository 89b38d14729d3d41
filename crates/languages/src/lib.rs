//! Turns an answer's text into a program that the judge can try, with one module a language.
//!
//! A language prepares an answer, starts its harness in the sandbox and reads its errors. It never
//! knows a kata by name, a verdict, or the words of a report.
//!
//! This crate serves the grader only, and may change in any release.

pub mod cache;
pub mod limits;
pub mod rust;
