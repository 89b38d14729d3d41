//! Puts the judge's findings into words, as a [`Report`]. Start at [`Explainer`].
//!
//! All the evidence has been gathered by then. This crate never knows how to run an answer, and
//! never changes a verdict.
//!
//! It serves the grader only, and may change in any release.

mod checklist;
mod containers;
mod costing;
mod drawing;
mod explain;
mod exposures;
mod leetcode;
mod report;
mod terms;
mod tracing;

pub use checklist::Checklist;
pub use costing::{Costing, Total};
pub use explain::Explainer;
pub use leetcode::parse_trace;
pub use report::{
    CaseResult, Complexity, Cost, Drawing, Measurement, Obstacle, Report, SecondFault,
    SnapshotResult, Verdict,
};
pub use tracing::{Origin, Tracing};
