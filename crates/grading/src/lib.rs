//! The one path from an answer to its [`Report`]. Start at [`Grader::check`].
//!
//! It builds the answer, hands it to the judge, and hands the finding on to be worded. A wrong answer
//! is a report; an error means that the answer could not be graded. This crate prints nothing, and
//! never knows a workspace, a class or an interview.
//!
//! It serves the grader only, and may change in any release.

mod adapter;
mod carry;
mod grader;
mod hosted;
mod missing;
mod outline;
mod recognition;
mod records;
mod rejection;
mod review;
mod solution;
mod soundness;
mod source;
mod study;

pub use carry::{carry, extend};
pub use grader::Grader;
pub use kata_judge::{Extras, MethodSurvey, Rate, Script};
pub use kata_languages::limits;
pub use kata_languages::rust::{Lints, parser};
pub use kata_report::{
    CaseResult, Complexity, Cost, Costing, Drawing, Measurement, Obstacle, Report, SnapshotResult,
    Total, Tracing, Verdict, parse_trace,
};
pub use kata_sandbox::{Cancel, Confinement, interrupt};
pub use recognition::{Declared, problems_answered};
pub use review::Review;
pub use solution::Solution;
pub use source::Source;
pub use study::Studied;
