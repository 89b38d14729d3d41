//! Answers in Rust. Start at [`Compiler`].
//!
//! One `rustc` call compiles the answer against a kit that was built once for the toolchain. The
//! result is a [`Program`](crate::Program), whose process runs in the sandbox.

mod attempt;
mod build;
mod clippy;
mod compile;
mod diagnostics;
mod early_linker;
mod executable;
#[cfg(test)]
#[allow(dead_code, unreachable_pub, reason = "it is here only to be linted")]
mod instances;
mod library;
mod linker;
pub mod obstacle;
pub mod parser;
mod toolchain;

pub use build::{Build, Dialect};
pub use clippy::Lints;
pub use compile::Rejection;
pub use diagnostics::{CompileError, Place};
pub use executable::Executable;
pub use kata_kit::limits::ANSWER_FILE;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use kata_sandbox::{Cancel, Confinement, Rights, Role, os};

use self::library::Library;
use self::linker::Linker;
use self::parser::Parser;

/// Compiles answers.
#[derive(Clone)]
pub struct Compiler {
    kit: Library,
    /// These are built when they are first needed.
    stand_in_std: Arc<OnceLock<Library>>,
    instances: Arc<OnceLock<Library>>,
    /// The early linker's arguments, once `cc` has been asked for them.
    link_arguments: Arc<OnceLock<Option<Vec<OsString>>>>,
    cancel: Cancel,
    confinement: Confinement,
    /// `None` when there is no confinement, and the compiler finds a linker as it would for the user.
    linker: Option<Linker>,
}

impl Compiler {
    /// Finds the compiler, and builds the kit for it unless that has been done.
    pub fn new() -> Result<Self> {
        Ok(Self {
            kit: Library::kit()?,
            stand_in_std: Arc::default(),
            instances: Arc::default(),
            link_arguments: Arc::default(),
            cancel: Cancel::default(),
            confinement: Confinement::None,
            linker: None,
        })
    }

    /// A compiler whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            cancel,
            ..self.clone()
        }
    }

    /// A compiler that confines its processes, or an error that says what this system lacks for it.
    pub fn confined(&self, confinement: Confinement) -> Result<Self> {
        confinement.ensure_available()?;
        Ok(Self {
            confinement,
            linker: (confinement != Confinement::None).then(Linker::find),
            ..self.clone()
        })
    }

    /// How its processes are confined.
    pub fn confinement(&self) -> Confinement {
        self.confinement
    }

    /// What cancels its work.
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Whether the toolchain lets all of an answer's work be counted, and not only its moves.
    pub fn counts_steps(&self) -> bool {
        self.kit.counts_steps
    }

    /// A parser that is cancelled when this compiler is.
    pub fn parser(&self) -> Parser {
        Parser {
            cancel: self.cancel.clone(),
        }
    }

    /// Text that changes whenever this program, the toolchain, the kit or the confinement does.
    pub fn identity(&self) -> Result<String> {
        let program = crate::cache::stamp(&os::own_program()?);
        let kit = (&self.kit.toolchain, &self.kit.path);
        Ok(format!("{program} {kit:?} {}", self.confinement))
    }

    /// What a process that works in `scratch` may touch.
    fn rights(&self, role: Role, scratch: &Path) -> Rights {
        let mut readable: Vec<_> = self.kit.toolchain.folders().collect();
        readable.extend(self.kit.folders());
        readable.extend(self.linker.iter().flat_map(|linker| linker.files.clone()));
        let built = [&self.stand_in_std, &self.instances].map(|library| library.get());
        readable.extend(built.into_iter().flatten().flat_map(Library::folders));
        Rights {
            confinement: self.confinement,
            role,
            scratch: scratch.to_owned(),
            readable,
        }
    }

    fn stand_in_std(&self) -> Result<&Library> {
        built_once(&self.stand_in_std, || Library::stand_in_std(&self.kit))
    }

    fn instances(&self) -> Result<&Library> {
        built_once(&self.instances, || Library::instances(&self.kit))
    }
}

fn built_once(slot: &OnceLock<Library>, build: impl Fn() -> Result<Library>) -> Result<&Library> {
    if let Some(library) = slot.get() {
        return Ok(library);
    }
    let library = build()?;
    Ok(slot.get_or_init(|| library))
}
