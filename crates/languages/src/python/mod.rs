//! Answers in Python. Start at [`prepare`].
//!
//! One process rewrites the answer so that it counts its steps, and compiles it. Any number of
//! others then run that. Both programs are in `harness/python`.

mod harness;
mod interpreter;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_protocol::{Abilities, Stop, Wire};
use kata_sandbox::{Cancel, Child, Confinement, Deadline, Ending, Rights, Role, Scratch};

use self::interpreter::Interpreter;
use crate::program::Launch;
use crate::{Built, Hosted, Program, Unfit, limits};

/// The files in a scratch folder that the harness knows by name.
const TEXT: &str = "answer.txt";
const CODE: &str = "answer.bin";

/// Gets `answer` ready to run. The error is for when Python is missing, old or broken.
pub fn prepare(answer: &Hosted<'_>) -> Result<Result<Built, Unfit>> {
    let python = Python {
        interpreter: Interpreter::find()?.into(),
        confinement: answer.confinement,
    };
    let scratch = python.scratch()?;
    scratch.write(TEXT, answer.text)?;
    let outcome = match python.run_the_preparer(answer, &scratch)? {
        Ok(outcome) => outcome,
        Err(unfit) => return Ok(Err(unfit)),
    };
    let line = outcome.line as usize;
    Ok(match outcome.tag {
        0 => {
            scratch.write_bytes(CODE, &outcome.code)?;
            let program = Program::new(Arc::new(python), scratch.into(), answer.cancel.clone());
            let is_a_method = |number: &u8| {
                (answer.interface.methods.iter()).any(|method| method.number == *number)
            };
            Ok(Built {
                program: Box::new(program),
                uncounted: false,
                chosen_line: (line > 0).then_some(line),
                missing: outcome.missing.into_iter().filter(is_a_method).collect(),
            })
        }
        2 => Err(Unfit::Outdated("Python 2", line)),
        3 => Err(Unfit::NoClass),
        4 => Err(Unfit::SeveralClasses(outcome.texts)),
        5 => Err(Unfit::NoConstructor),
        _ => Err(Unfit::Errors(outcome.texts)),
    })
}

/// Text that changes whenever the interpreter does. An error says what is missing.
pub fn identity() -> Result<String> {
    Ok(Interpreter::find()?.identity())
}

/// What `finish` in `prepare.py` sends.
struct Outcome {
    tag: u8,
    line: u32,
    texts: Vec<String>,
    missing: Vec<u8>,
    code: Vec<u8>,
}

impl Outcome {
    fn read(mut bytes: &[u8]) -> Option<Self> {
        Some(Self {
            tag: Wire::read(&mut bytes).ok()?,
            line: Wire::read(&mut bytes).ok()?,
            texts: Wire::read(&mut bytes).ok()?,
            missing: Wire::read(&mut bytes).ok()?,
            code: bytes.to_vec(),
        })
    }
}

#[derive(Clone)]
struct Python {
    interpreter: Arc<Interpreter>,
    confinement: Confinement,
}

impl Python {
    /// A folder with the harness in it.
    fn scratch(&self) -> Result<Scratch> {
        let scratch = Scratch::new()?;
        self.interpreter.harness.install(&scratch)?;
        Ok(scratch)
    }

    /// The preparer runs the definitions that the class needs, so it is confined as an answer is.
    fn run_the_preparer(
        &self,
        answer: &Hosted<'_>,
        scratch: &Scratch,
    ) -> Result<Result<Outcome, Unfit>> {
        scratch.write_bytes(CODE, &[])?;
        let output = scratch.path().join(CODE);
        let mut command = (self.interpreter).command(scratch.path(), harness::PREPARER);
        command.arg(serde_json::to_string(answer.interface)?);
        command.arg(answer.file_name).stdin(Stdio::null());
        command.stdout(File::options().write(true).open(&output)?);
        let rights = self.rights(scratch.path());
        let child = Child::spawn(command, Some(rights), limits::ANSWER_OUTPUT);
        let child = child.with_context(|| format!("cannot run {}", self.interpreter))?;
        let (status, printed) =
            child.finish(&Deadline::after(limits::COMPILE_TIME), answer.cancel)?;

        // It sends one byte before it reads the answer.
        let sent = fs::read(output)?;
        Ok(match (status, sent.get(1..).map(Outcome::read)) {
            (_, None) => bail!("{} does not start. {}", self.interpreter, printed.text()),
            (_, Some(Some(outcome))) => Ok(outcome),
            (Some(status), _) if kata_sandbox::os::was_killed(status) => {
                bail!("{} was killed from outside", self.interpreter)
            }
            (Some(status), _) => Err(Unfit::Errors(vec![format!(
                "{}\nPython stopped while it was loading the file ({status}).",
                answer.file_name
            )])),
            (None, _) => Err(Unfit::Endless),
        })
    }
}

impl Launch for Python {
    fn command(&self, scratch: &Path) -> Command {
        self.interpreter.command(scratch, harness::DRIVER)
    }

    fn rights(&self, scratch: &Path) -> Rights {
        Rights {
            confinement: self.confinement,
            role: Role::Interpreter,
            scratch: scratch.to_owned(),
            readable: self.interpreter.files(),
        }
    }

    fn start_up(&self) -> Duration {
        Duration::from_millis(30)
    }

    fn time_per_byte(&self) -> Duration {
        Duration::from_micros(1)
    }

    fn process_name(&self) -> &str {
        self.interpreter.process_name()
    }

    fn exhaustion(&self, Ending { output, .. }: &Ending) -> Option<Stop> {
        if output.mentions("kata: RecursionError") {
            Some(Stop::StackOverflow(limits::CALL_STACK))
        } else {
            (output.mentions("MemoryError")).then_some(Stop::OutOfMemory(limits::MEMORY))
        }
    }

    fn control(&self) -> Result<Program> {
        let (launch, scratch) = (Arc::new(self.clone()), self.scratch()?.into());
        Ok(Program::new(launch, scratch, Cancel::default()))
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            sees_memory: false,
            workload_steps: 200_000_000,
        }
    }
}
