//! Grading a class, from the course site's download to its gradebook. Start at [`Run::grade`].
//!
//! Answers go through the same [`Grader`](kata_grading::Grader) as a learner's own. Nothing here
//! prints.
//!
//! This crate serves the grader only, and may change in any release.

mod assignment;
mod credit;
mod export;
pub mod gradescope;
mod handout;
mod intake;
mod marking;
mod output;
mod results;
mod run;

pub use assignment::Assignment;
pub use export::Export;
pub use handout::write_handout;
pub use results::{Marked, Results, Student};
pub use run::{Progress, Run};
