//! Grading a class, from the course site's download to its gradebook. Start at [`ClassRun::grade`].
//!
//! Answers go through the same [`Grader`](kata_grading::Grader) as a learner's own. This crate
//! never knows a terminal, or how a verdict is reached. Three rules hold throughout:
//!
//! 1. A grade goes to the right person, on the right scale, or is not written.
//! 2. Nothing that a person decided is lost.
//! 3. Every zero that is not plainly earned is flagged.
//!
//! This crate serves the grader only, and may change in any release.

mod adjustments;
mod assignment;
mod attention;
mod credit;
mod earlier;
mod gradebook;
pub mod gradescope;
mod handout;
mod identical;
mod intake;
mod marking;
mod number;
mod output;
mod owner;
mod results;
mod run;
mod scoring;
mod sheet;
mod store;
mod submission;
mod upload;

pub use assignment::Assignment;
pub use attention::{Attention, Cause};
pub use handout::write_handout;
pub use results::{Absentee, Identical, Marked, Results, Student};
pub use run::{ClassRun, Progress};
