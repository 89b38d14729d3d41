//! A mock interview: its plan, its questions, its log and its scorecard. Start at [`Interview`].
//!
//! The log is the only state. Everything else is worked out from it, so any number of terminals can
//! follow one interview. This crate never knows a terminal, or how an answer is graded.
//!
//! This crate serves the grader only, and may change in any release.

mod bank;
mod history;
mod interview;
mod log;
mod onsite;
mod plan;
mod practice;
mod quiz;
mod scorecard;

pub use bank::Question;
pub use history::{Attempt, History};
pub use interview::Interview;
pub use log::{Event, Hint, Rated, Rating, Test};
pub use onsite::{Clarification, ONSITE, measured};
pub use plan::{Plan, RustOnly, Stage};
pub use practice::{Asked, question_due};
pub use quiz::Quiz;
pub use scorecard::Scorecard;
