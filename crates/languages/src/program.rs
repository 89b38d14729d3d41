//! A prepared answer, as the judge meets it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{io, mem};

use anyhow::bail;
use kata_protocol::{Abilities, Process, Stop};
use kata_sandbox::{Cancel, Child, Cutoff, Deadline, Ending, Rights, Scratch, Session, os};

use crate::limits;

/// A prepared answer. Its process starts when it is first needed, and again after it has ended.
///
/// On Linux the process dies with the thread that started it, so use a program on one thread.
pub struct Program {
    // Dropped first: a running program cannot be deleted on Windows.
    session: Option<Session>,
    pub(crate) scratch: Arc<Scratch>,
    launch: Arc<dyn Launch>,
    cancel: Cancel,
    deadline: Deadline,
    /// What the last process printed.
    printed: String,
    /// Whether programs can start on this machine. Once that is known, a death is the answer's own.
    can_programs_start: bool,
    /// What has been sent while that is not known, in case it must be sent again.
    unanswered: Vec<u8>,
}

/// How one language's programs are started, and how they end.
pub(crate) trait Launch: Send + Sync {
    /// The command that starts the harness, whose files are in `scratch`. Sent nothing, it exits
    /// with 0, having run none of the answer.
    fn command(&self, scratch: &Path) -> Command;

    /// What its process may touch.
    fn rights(&self, scratch: &Path) -> Rights;

    /// About how long that process takes to start, which is not the answer's time.
    fn start_up(&self) -> Duration {
        Duration::ZERO
    }

    /// At most how long its harness takes over each byte that it sends. Nor is that.
    fn time_per_byte(&self) -> Duration {
        Duration::ZERO
    }

    /// What the system calls that process.
    fn process_name(&self) -> &str;

    /// The stop, if `ending` shows that it ran out of call stack or of memory.
    fn exhaustion(&self, ending: &Ending) -> Option<Stop>;

    /// A program with none of the answer in it. If that does not start, the machine is at fault.
    fn control(&self) -> anyhow::Result<Program>;

    /// What its harness can observe and afford.
    fn abilities(&self) -> Abilities {
        Abilities::FULL
    }
}

impl Program {
    pub(crate) fn new(launch: Arc<dyn Launch>, scratch: Arc<Scratch>, cancel: Cancel) -> Self {
        Self {
            session: None,
            scratch,
            launch,
            cancel,
            deadline: Deadline::after(limits::RUN_TIME),
            printed: String::new(),
            can_programs_start: false,
            unanswered: Vec::new(),
        }
    }

    fn command(&self) -> Command {
        let mut command = self.launch.command(self.scratch.path());
        command.current_dir(self.scratch.path());
        command
    }

    /// The session that is running, or else a new one.
    fn take_session(&mut self) -> Result<Session, Stop> {
        if let Some(session) = self.session.take() {
            return Ok(session);
        }
        self.deadline.extend(self.launch.start_up());
        Session::start(
            self.command(),
            self.launch.rights(self.scratch.path()),
            self.deadline.clone(),
            self.cancel.clone(),
        )
        .map_err(unavailable)
    }

    /// Ends a session that gave `error`, and finds out why it did.
    fn examine_ending(&mut self, session: Session, error: &io::Error) -> Stop {
        let has_lingered = is_hang_up(error) && session.lingers();
        let ending = match session.stop() {
            Ok(ending) => ending,
            Err(error) => return unavailable(error),
        };
        self.printed = ending.output.text();
        if self.cancel.is_set() {
            Stop::Unavailable(Cutoff::Cancelled.to_string())
        } else if was_replaced(&ending, self.launch.process_name(), has_lingered) {
            Stop::Died("by starting another in its place".into())
        } else {
            cause(error, &ending, self.launch.exhaustion(&ending))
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
        let control = self.launch.control().and_then(|control| control.load());
        control.map_err(unavailable)?;
        self.can_programs_start = true;
        Err(death)
    }

    /// Has the system start the program. Asked for nothing, it runs none of the answer.
    fn load(&self) -> anyhow::Result<()> {
        let mut command = self.command();
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let rights = self.launch.rights(self.scratch.path());
        let child = Child::spawn(command, Some(rights), limits::ANSWER_OUTPUT)?;
        match child.finish(&Deadline::after(limits::STALL), &self.cancel)? {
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
                (self.deadline).extend(self.launch.time_per_byte() * bytes.len() as u32);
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
        self.deadline.renew(limits::RUN_TIME);
    }

    fn another(&self, is_unwanted: Arc<AtomicBool>) -> Box<dyn Process> {
        let cancel = self.cancel.or(is_unwanted);
        Box::new(Self {
            deadline: self.deadline.fork(),
            can_programs_start: self.can_programs_start,
            ..Self::new(Arc::clone(&self.launch), Arc::clone(&self.scratch), cancel)
        })
    }

    fn abilities(&self) -> Abilities {
        self.launch.abilities()
    }
}

fn unavailable(error: impl Into<anyhow::Error>) -> Stop {
    Stop::Unavailable(format!("cannot run the answer: {:#}", error.into()))
}

fn cause(error: &io::Error, Ending { status, .. }: &Ending, exhaustion: Option<Stop>) -> Stop {
    match (Cutoff::of(error), exhaustion, status.code()) {
        (Some(Cutoff::OutOfTime), ..) => Stop::OutOfTime(limits::RUN_TIME),
        (Some(Cutoff::Stalled), ..) => Stop::Stalled(limits::STALL),
        (Some(cutoff), ..) => Stop::Unavailable(cutoff.to_string()),
        (_, Some(exhaustion), _) => exhaustion,
        // It had gone before it was stopped, and no answer can send itself this signal.
        _ if is_hang_up(error) && os::was_killed(*status) => {
            Stop::Unavailable("the answer's process was killed from outside".into())
        }
        (.., Some(code)) => Stop::Died(format!("exit code {code}")),
        (.., None) => Stop::Died(status.to_string()),
    }
}

fn is_hang_up(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::UnexpectedEof
}

/// Whether the answer called `exec`. That renames the process, and closes its channel while it
/// lives on. How the other program then ends says nothing about the machine.
fn was_replaced(ending: &Ending, own_name: &str, has_lingered: bool) -> bool {
    let is_renamed = ending.program.as_ref().is_some_and(|name| name != own_name);
    is_renamed || (has_lingered && os::was_killed(ending.status))
}
