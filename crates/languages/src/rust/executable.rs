//! The file of a compiled answer, and how it is run.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, io};

use anyhow::Result;
use kata_protocol::Stop;
use kata_sandbox::{Ending, Rights, Role, Scratch, os};

use super::Compiler;
use super::compile::PROGRAM_NAME;
use crate::program::Launch;
use crate::{Program, limits};

/// The file of a compiled answer, from which any number of [`Program`]s can be made.
#[derive(Clone)]
pub struct Executable(pub(super) Arc<Scratch>);

impl Executable {
    /// The file that `program` runs. It must have been compiled from Rust.
    pub fn of(program: &Program) -> Self {
        Self(Arc::clone(&program.scratch))
    }

    /// The one that [`to_bytes`](Self::to_bytes) gave these for, with the same compiler.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let scratch = Scratch::new()?;
        scratch.write_program(&file_name(), bytes)?;
        Ok(Self(scratch.into()))
    }

    /// Its contents.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        fs::read(self.0.path().join(file_name()))
    }
}

fn file_name() -> String {
    [PROGRAM_NAME, env::consts::EXE_SUFFIX].concat()
}

impl Compiler {
    /// A program that runs `executable`, confined as this compiler's others are.
    pub fn program(&self, executable: Executable) -> Program {
        Program::new(Arc::new(self.clone()), executable.0, self.cancel.clone())
    }
}

impl Launch for Compiler {
    fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(scratch.join(file_name()));
        os::set_answer_environment(&mut command, &self.kit.toolchain.libraries);
        command
    }

    fn rights(&self, scratch: &Path) -> Rights {
        Compiler::rights(self, Role::Answer, scratch)
    }

    fn process_name(&self) -> &str {
        PROGRAM_NAME
    }

    fn exhaustion(&self, Ending { output, .. }: &Ending) -> Option<Stop> {
        if output.mentions("has overflowed its stack") {
            Some(Stop::StackOverflow(limits::CALL_STACK))
        } else {
            (output.mentions("memory allocation of")).then_some(Stop::OutOfMemory(limits::MEMORY))
        }
    }

    fn control(&self) -> Result<Program> {
        Compiler::control(self)
    }
}
