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
mod confinement;
mod deadline;
mod diagnostics;
pub mod interrupt;
mod leftovers;
pub mod limits;
mod os;
pub mod parser;
mod program;
mod scratch;
mod session;
mod toolchain;

pub use compile::{Build, Errors, Rejection, Unit};
pub use confinement::Confinement;
pub use deadline::Cancel;
pub use diagnostics::{CompileError, Place};
pub use kata_kit::wire::ANSWER_FILE;
pub use program::Program;

use std::sync::{Arc, OnceLock};

use anyhow::Result;

use crate::cache::Library;
use crate::parser::Parser;

/// Compiles answers.
#[derive(Clone)]
pub struct Runner {
    kit: Library,
    /// Built when it is first needed.
    stand_in_std: Arc<OnceLock<Library>>,
    cancel: Cancel,
    confinement: Confinement,
}

impl Runner {
    /// Finds the compiler, and builds the kit for it unless that has been done.
    pub fn new() -> Result<Self> {
        Ok(Self {
            kit: Library::kit()?,
            stand_in_std: Arc::default(),
            cancel: Cancel::default(),
            confinement: Confinement::None,
        })
    }

    /// A runner whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            cancel,
            ..self.clone()
        }
    }

    /// A parser that is cancelled when this runner is.
    pub fn parser(&self) -> Parser {
        Parser {
            cancel: self.cancel.clone(),
        }
    }

    /// Text that changes whenever this program, the toolchain, the kit or the confinement does.
    pub fn identity(&self) -> Result<String> {
        let program = toolchain::stamp(&os::own_program()?);
        let kit = (&self.kit.toolchain, &self.kit.path);
        Ok(format!("{program} {kit:?} {}", self.confinement))
    }

    /// Builds the stand-in `std` now, so that no answer's time is spent on it.
    pub fn prepare_stand_in_std(&self) -> Result<()> {
        self.stand_in_std().map(|_| ())
    }

    fn stand_in_std(&self) -> Result<&Library> {
        if let Some(library) = self.stand_in_std.get() {
            return Ok(library);
        }
        let library = Library::stand_in_std(&self.kit)?;
        Ok(self.stand_in_std.get_or_init(|| library))
    }
}
