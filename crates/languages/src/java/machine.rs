//! How a Java virtual machine is started, and how it ends.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use kata_protocol::{Abilities, Stop};
use kata_sandbox::{Cancel, Confinement, Ending, Rights, Role, Scratch};

use super::CLASSES;
use super::harness::Harness;
use crate::program::Launch;
use crate::{Program, limits};

/// The exit codes that `Thrown.java` gives.
const STACK_OVERFLOW: i32 = 86;
const OUT_OF_MEMORY: i32 = 87;

/// Serves with no answer.
const CONTROL_CLASS: &str = "kataharness.Driver";

/// One program for the JVM.
#[derive(Clone)]
pub(super) struct Machine {
    pub(super) harness: Arc<Harness>,
    pub(super) confinement: Confinement,
    pub(super) main_class: String,
    pub(super) arguments: Vec<String>,
}

impl Machine {
    pub(super) fn java(&self, role: Role, scratch: &Path) -> Command {
        let mut command = self.harness.java(scratch);
        if role == Role::Compiler {
            command.arg(format!("-Xss{}", limits::CALL_STACK));
            command.arg("-cp").arg(self.harness.jar());
        } else {
            command.arg(format!("-Dkata.stack={}", limits::CALL_STACK));
            let mut path = self.harness.jar().into_os_string();
            path.extend([if cfg!(windows) { ";" } else { ":" }, CLASSES].map(AsRef::as_ref));
            command.arg("-cp").arg(path);
        }
        command.arg(&self.main_class).args(&self.arguments);
        command
    }

    pub(super) fn rights_as(&self, role: Role, scratch: &Path) -> Rights {
        Rights {
            confinement: self.confinement,
            role,
            scratch: scratch.to_owned(),
            readable: self.harness.files(),
        }
    }
}

impl Launch for Machine {
    fn command(&self, scratch: &Path) -> Command {
        self.java(Role::Interpreter, scratch)
    }

    fn rights(&self, scratch: &Path) -> Rights {
        self.rights_as(Role::Interpreter, scratch)
    }

    fn process_name(&self) -> &str {
        "java"
    }

    fn exhaustion(&self, ending: &Ending) -> Option<Stop> {
        match ending.status.code()? {
            STACK_OVERFLOW => Some(Stop::StackOverflow(limits::CALL_STACK)),
            OUT_OF_MEMORY => Some(Stop::OutOfMemory(limits::MEMORY)),
            _ => None,
        }
    }

    fn control(&self) -> Result<Program> {
        let control = Self {
            main_class: CONTROL_CLASS.to_owned(),
            ..self.clone()
        };
        let scratch = Scratch::new()?.into();
        Ok(Program::new(Arc::new(control), scratch, Cancel::default()))
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            sees_memory: false,
            ..Abilities::FULL
        }
    }

    fn start_up(&self) -> Duration {
        Duration::from_millis(150)
    }
}
