//! Turns an answer's text into something that the judge can try.
//!
//! One `rustc` call compiles the answer against a kit that was built once for the toolchain. The
//! result is a [`Program`], whose process is supervised so that no answer can hang the grader or
//! outlive it. The runner knows nothing of katas or verdicts.
//!
//! This crate serves the grader only, and may change in any release.

mod cache;
mod child;
mod compile;
mod deadline;
mod diagnostics;
pub mod limits;
mod os;
mod program;
mod session;
mod toolchain;
mod unsafe_code;

pub use compile::{ANSWER_FILE, Rejection};
pub use deadline::Cancel;
pub use program::Program;

use anyhow::Result;

use crate::cache::Kit;

/// Compiles answers.
#[derive(Clone)]
pub struct Runner {
    kit: Kit,
    cancel: Cancel,
}

impl Runner {
    /// Finds the compiler, and builds the kit for it unless that has been done.
    pub fn new() -> Result<Self> {
        Ok(Self {
            kit: Kit::prepare()?,
            cancel: Cancel::default(),
        })
    }

    /// A runner whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            cancel,
            ..self.clone()
        }
    }
}
