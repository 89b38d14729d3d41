//! The one path from an answer to its [`Report`]. Start at [`Grader::check`].
//!
//! It joins the compiler, the judge and the suites, and puts their findings into words. It prints
//! nothing, and knows nothing of workspaces. A wrong answer is a report; an error means that the
//! answer could not be graded.
//!
//! This crate serves the grader only, and may change in any release.

mod adapter;
mod checklist;
mod costing;
mod drawing;
mod explain;
mod grader;
mod leetcode;
mod missing;
mod moves;
mod report;
mod source;
mod test_case;
mod written;

pub use costing::{Costing, Total};
pub use grader::{Grader, Studied};
pub use kata_judge::Extras;
pub use kata_languages::limits;
pub use kata_languages::rust::obstacle::Obstacle;
pub use kata_languages::rust::parser;
pub use kata_sandbox::{Cancel, Confinement, interrupt};
pub use moves::{Tracing, parse_trace};
pub use report::{CaseResult, Cost, Drawing, Measurement, Report, SnapshotResult, Verdict};
pub use source::Source;
