//! Decides whether an answer is right, and if it is not, why. Start at [`Judge::examine`].
//!
//! The judge folds a process's events into facts, and gathers all the evidence as plain data. It
//! never knows a language, a file, a clock, or any kata by name, and it words no report.
//!
//! This crate serves the grader only, and may change in any release.

mod allowance;
mod analysis;
mod answer;
mod checks;
mod cost;
mod diagnosis;
mod draft;
mod examine;
mod failure;
mod finding;
mod follow;
mod instances;
mod judge;
mod ledger;
mod long;
mod measure;
mod method;
mod mistake;
mod model;
mod notation;
mod oracle;
mod packed;
mod pattern;
mod placement;
mod random;
mod record;
mod replay;
mod roles;
mod rules;
mod run;
mod scale;
mod screening;
mod search;
mod series;
mod short;
mod shrink;
mod skim;
mod survey;
#[cfg(test)]
mod testing;
mod workload;

pub use analysis::{Analysis, Total};
pub use checks::{Exposures, Faulty, NamedCheck};
pub use cost::{Cost, Figure, Growth, Rate, Unit};
pub use diagnosis::{Diagnosis, Probe, Remark};
pub use examine::Extras;
pub use failure::{Failure, Fault};
pub use finding::{Evidence, Examination, Finding, Finished, Flaw, Observation, Showing};
pub use judge::Judge;
pub use kata_protocol::{
    Call, End, Entry, Place, Process, Raised, RaisedKind, Reply, Stop, Touch, Trace, Value,
};
pub use ledger::{Change, Effect, Happening, Misuse, Note, Picture, Spot};
pub use method::{Argument, Method, Methods, Order, Returns, Tag, Type};
pub use mistake::Mistake;
pub use model::{Model, Structure};
pub use notation::{closest, parse_trace};
pub use oracle::{Oracle, Script};
pub use pattern::{Later, Pattern, Values};
pub use placement::Breach;
pub use record::Record;
pub use replay::{Board, Replay, Stretch};
pub use roles::Roles;
pub use rules::{Bound, Container, Containers, Items, Rules};
pub use run::{Cause, Halt, Moment, Return, Run};
pub use short::{Search, SearchStep};
pub use survey::MethodSurvey;
pub use workload::Workload;
