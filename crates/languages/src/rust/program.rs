//! A compiled answer, as the judge meets it.

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, fs, io, mem};

use anyhow::bail;
use kata_protocol::{Process, Stop};
use kata_sandbox::{Child, Cutoff, Deadline, Ending, Role, Scratch, Session, os};

use super::Compiler;
use super::compile::PROGRAM_NAME;
use crate::limits;

/// A compiled answer. Its process starts when it is first needed, and again after it has ended.
///
/// On Linux the process dies with the thread that started it, so use a program on one thread.
pub struct Program {
    // Dropped first: a running program cannot be deleted on Windows.
    session: Option<Session>,
    scratch: Arc<Scratch>,
    compiler: Compiler,
    deadline: Deadline,
    /// What the last process printed.
    printed: String,
    /// Whether programs can start on this machine. Once that is known, a death is the answer's own.
    can_programs_start: bool,
    /// What has been sent while that is not known, in case it must be sent again.
    unanswered: Vec<u8>,
}

/// The file of a compiled answer, from which any number of [`Program`]s can be made.
#[derive(Clone)]
pub struct Executable(Arc<Scratch>);

impl Executable {
    /// The one that [`to_bytes`](Self::to_bytes) gave these for, with the same compiler.
    pub fn from_bytes(bytes: &[u8]) -> anyhow::Result<Self> {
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
        Program::new(self.clone(), executable.0)
    }
}

impl Program {
    /// Its file.
    pub fn executable(&self) -> Executable {
        Executable(Arc::clone(&self.scratch))
    }

    pub(super) fn new(compiler: Compiler, scratch: Arc<Scratch>) -> Self {
        Self {
            session: None,
            scratch,
            compiler,
            deadline: Deadline::after(limits::RUN_TIME),
            printed: String::new(),
            can_programs_start: false,
            unanswered: Vec::new(),
        }
    }

    fn command(&self) -> Command {
        let scratch = self.scratch.path();
        let mut command = Command::new(scratch.join(file_name()));
        os::set_answer_environment(&mut command, &self.compiler.kit.toolchain.libraries);
        command.current_dir(scratch);
        command
    }

    /// The session that is running, or else a new one.
    fn take_session(&mut self) -> Result<Session, Stop> {
        match self.session.take() {
            Some(session) => Ok(session),
            None => Session::start(
                self.command(),
                self.compiler.rights(Role::Answer, self.scratch.path()),
                self.deadline.clone(),
                self.compiler.cancel.clone(),
            )
            .map_err(unavailable),
        }
    }

    /// Ends a session that gave `error`, and finds out why it did.
    fn examine_ending(&mut self, session: Session, error: &io::Error) -> Stop {
        let has_lingered = is_hang_up(error) && session.lingers();
        let ending = match session.stop() {
            Ok(ending) => ending,
            Err(error) => return unavailable(error),
        };
        self.printed = ending.output.text();
        if self.compiler.cancel.is_set() {
            Stop::Unavailable(Cutoff::Cancelled.to_string())
        } else if was_replaced(&ending, has_lingered) {
            Stop::Died("by starting another in its place".into())
        } else {
            cause(error, &ending)
        }
    }

    /// After a `death` before the first message, which is how every system's loader fails.
    fn receive_after_a_false_start(&mut self, death: Stop) -> Result<Vec<u8>, Stop> {
        let unanswered = mem::take(&mut self.unanswered);
        if self.load().is_ok() {
            // The loader's trouble may have passed, so the answer gets another try.
            self.can_programs_start = true;
            self.send(unanswered)?;
            return self.receive();
        }
        // An answer can keep its own program from loading, as with a huge `static`.
        let control = self.compiler.control().and_then(|control| control.load());
        control.map_err(unavailable)?;
        self.can_programs_start = true;
        Err(death)
    }

    /// Has the system start the program. Asked for nothing, it runs none of the answer.
    fn load(&self) -> anyhow::Result<()> {
        let mut command = self.command();
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let rights = self.compiler.rights(Role::Answer, self.scratch.path());
        let child = Child::spawn(command, Some(rights), limits::ANSWER_OUTPUT)?;
        match child.finish(&Deadline::after(limits::STALL), &self.compiler.cancel)? {
            (Some(status), _) if status.success() => Ok(()),
            (Some(status), output) => {
                bail!("it does not start ({status}). {}", output.text().trim())
            }
            (None, _) => bail!("it does not start in time"),
        }
    }
}

impl Process for Program {
    fn send(&mut self, bytes: Vec<u8>) -> Result<(), Stop> {
        if self.session.is_none() {
            self.unanswered.clear();
        }
        if !self.can_programs_start {
            self.unanswered.extend(&bytes);
        }
        let session = self.take_session()?;
        self.session.insert(session).send(bytes);
        Ok(())
    }

    fn receive(&mut self) -> Result<Vec<u8>, Stop> {
        let mut session = self.take_session()?;
        match session.receive() {
            Ok(bytes) => {
                (self.session, self.can_programs_start) = (Some(session), true);
                Ok(bytes)
            }
            Err(error) => match self.examine_ending(session, &error) {
                death @ Stop::Died(_) if !self.can_programs_start => {
                    self.receive_after_a_false_start(death)
                }
                stop => Err(stop),
            },
        }
    }

    fn end(&mut self) -> String {
        if let Some(Ok(ending)) = self.session.take().map(Session::stop) {
            self.printed = ending.output.text();
        }
        mem::take(&mut self.printed)
    }

    fn renew_time(&mut self) {
        self.session = None;
        self.deadline = Deadline::after(limits::RUN_TIME);
    }

    fn another(&self, is_unwanted: Arc<AtomicBool>) -> Box<dyn Process> {
        let cancel = self.compiler.cancel.or(is_unwanted);
        Box::new(Self {
            deadline: self.deadline.fork(),
            can_programs_start: self.can_programs_start,
            ..Self::new(self.compiler.with_cancel(cancel), Arc::clone(&self.scratch))
        })
    }
}

fn unavailable(error: impl Into<anyhow::Error>) -> Stop {
    Stop::Unavailable(format!("cannot run the answer: {:#}", error.into()))
}

fn cause(error: &io::Error, ending: &Ending) -> Stop {
    let Ending { status, output, .. } = ending;
    match (Cutoff::of(error), status.code()) {
        (Some(Cutoff::OutOfTime), _) => Stop::OutOfTime(limits::RUN_TIME),
        (Some(Cutoff::Stalled), _) => Stop::Stalled(limits::STALL),
        (Some(cutoff), _) => Stop::Unavailable(cutoff.to_string()),
        _ if output.mentions("has overflowed its stack") => Stop::StackOverflow(limits::CALL_STACK),
        _ if output.mentions("memory allocation of") => Stop::OutOfMemory(limits::MEMORY),
        // It had gone before it was stopped, and no answer can send itself this signal.
        _ if is_hang_up(error) && os::was_killed(*status) => {
            Stop::Unavailable("the answer's process was killed from outside".into())
        }
        (_, Some(code)) => Stop::Died(format!("exit code {code}")),
        (_, None) => Stop::Died(status.to_string()),
    }
}

fn is_hang_up(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::UnexpectedEof
}

/// Whether the answer called `exec`. That renames the process, and closes its channel while it
/// lives on. How the other program then ends says nothing about the machine.
fn was_replaced(ending: &Ending, has_lingered: bool) -> bool {
    let is_renamed = ending
        .program
        .as_ref()
        .is_some_and(|name| name != PROGRAM_NAME);
    is_renamed || (has_lingered && os::was_killed(ending.status))
}
