//! Decides whether an answer is right, and if it is not, why.
//!
//! The judge takes values and returns values. It meets an answer only through the [`Answer`]
//! trait, and knows nothing of source text, files, clocks or colour. Start at [`examine`].
//!
//! This crate serves the grader only, and may change in any release.

mod analysis;
mod answer;
mod cost;
mod custody;
mod diagnosis;
mod examine;
mod failure;
mod faulty;
mod measure;
mod model;
mod notation;
mod replay;
mod role;
mod rules;
mod search;
mod shrink;
#[cfg(test)]
mod testing;
mod twist;
mod workload;

pub use analysis::{Analysis, Total};
pub use answer::{Answer, Cause, Halt, Moment, Run, Visit};
pub use cost::{Cost, Growth};
pub use custody::Breach;
pub use diagnosis::{Diagnosis, Mistake};
pub use examine::{Extras, Finding, Finished, examine, examine_further, finished_methods};
pub use failure::{Failure, Fault};
pub use faulty::Faulty;
pub use kata_kit::wire::{Entry, Kind, Misuse, Operation, Options, Panic, Reply, Step, Value};
pub use model::Model;
pub use notation::{closest, parse_trace};
pub use replay::{Board, Call, Effect, Replay, Stretch};
pub use role::Role;
pub use rules::{Bound, Items, Promises, Rules, Structure};
pub use twist::{TwistName, exposed_by};

/// A sequence of operations, performed on a new instance of an answer.
pub type Trace = Vec<Operation>;
