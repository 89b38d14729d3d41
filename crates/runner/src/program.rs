//! A compiled answer, as the judge meets it.

use std::process::{Command, ExitStatus};
use std::time::Instant;
use std::{env, io};

use kata_judge::{Answer, Cause, Halt, Options, Run, Trace};
use kata_kit::wire::{RUNAWAY_EXIT_CODE, Request};
use tempfile::TempDir;

use crate::child::Output;
use crate::session::Session;
use crate::{Runner, limits, os};

/// A compiled answer. Its process starts when it is first needed, and again after it has died.
///
/// On Linux the process dies with the thread that started it, so use a program on one thread.
pub struct Program {
    // Dropped first: a running program cannot be deleted on Windows.
    session: Option<Session>,
    scratch: TempDir,
    runner: Runner,
    deadline: Instant,
    printed: String,
}

impl Program {
    pub(crate) fn new(runner: Runner, scratch: TempDir) -> Self {
        Self {
            session: None,
            scratch,
            runner,
            deadline: Instant::now() + limits::RUN_TIME,
            printed: String::new(),
        }
    }

    /// Gives the answer its full time again, for another round of checks.
    pub fn renew_time(&mut self) {
        self.session = None;
        self.deadline = Instant::now() + limits::RUN_TIME;
    }

    /// What the answer printed during the last run that had printing on.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Performs `request` as far as it can, adding to `runs`.
    fn perform(&mut self, request: &Request, runs: &mut Vec<Run>) -> Result<(), Cause> {
        let unavailable = |error| Cause::Unavailable(format!("cannot run the answer: {error}"));
        // A process of its own keeps this run's output apart from any other's.
        let reused = self.session.take().filter(|_| !request.options.print);
        let mut session = reused
            .map_or_else(|| self.start(), Ok)
            .map_err(unavailable)?;

        let result = session.perform(request, runs);
        if result.is_ok() && !request.options.print {
            self.session = Some(session);
            return Ok(());
        }
        let (status, output) = session.stop().map_err(unavailable)?;
        if request.options.print {
            self.printed = output.text();
        }
        result.map_err(|error| self.cause(&error, status, &output))
    }

    fn start(&self) -> io::Result<Session> {
        let scratch = self.scratch.path();
        let mut command = Command::new(scratch.join(format!("answer{}", env::consts::EXE_SUFFIX)));
        os::set_answer_environment(&mut command, &self.runner.kit.toolchain.libraries);
        command.current_dir(scratch);
        Session::start(
            command,
            self.runner.cell(false, scratch),
            self.deadline,
            self.runner.cancel.clone(),
        )
    }

    fn cause(&self, error: &io::Error, status: ExitStatus, output: &Output) -> Cause {
        match (error.kind(), status.code()) {
            _ if self.runner.cancel.is_set() => {
                Cause::Unavailable("the check was cancelled".into())
            }
            (io::ErrorKind::TimedOut, _) if Instant::now() >= self.deadline => Cause::OutOfTime,
            (io::ErrorKind::TimedOut, _) => Cause::Stalled,
            (_, Some(RUNAWAY_EXIT_CODE)) => Cause::Runaway,
            _ if output.mentions("has overflowed its stack") => Cause::StackOverflow,
            _ if output.mentions("memory allocation of") => Cause::OutOfMemory,
            (_, Some(127)) if output.mentions("error while loading shared libraries") => {
                Cause::Unavailable(format!("cannot run the answer: {}", output.text().trim()))
            }
            // It had gone before it was stopped, and no answer can send itself this signal.
            (io::ErrorKind::UnexpectedEof, _) if os::was_killed(status) => {
                Cause::Unavailable("the answer's process was killed from outside".into())
            }
            (_, Some(code)) => Cause::Died(format!("exit code {code}")),
            (_, None) => Cause::Died(status.to_string()),
        }
    }
}

impl Answer for Program {
    /// Replies are sent in bulk, so the last of them are lost when the process stops. To find the
    /// operation at fault, the unfinished traces are run again with each reply sent at once.
    fn run(&mut self, traces: &[Trace], options: Options) -> Result<Vec<Run>, Halt> {
        let request = |traces: &[Trace], unbuffered| Request {
            options,
            unbuffered,
            traces: traces.to_vec(),
        };
        let mut runs = Vec::with_capacity(traces.len());
        let cause = match self.perform(&request(traces, options.print), &mut runs) {
            Ok(()) => return Ok(runs),
            Err(cause) => cause,
        };
        let unplaced = |cause| {
            Err(Halt {
                cause,
                moment: None,
            })
        };
        if options.print || matches!(cause, Cause::OutOfTime | Cause::Unavailable(_)) {
            return unplaced(cause);
        }

        runs.pop();
        match (
            self.perform(&request(&traces[runs.len()..], true), &mut runs),
            cause,
        ) {
            // A stall that does not come back was the machine's.
            (Ok(()), Cause::Stalled) => Ok(runs),
            (Ok(()), cause) | (Err(cause @ Cause::Unavailable(_)), _) => unplaced(cause),
            (Err(cause), _) => Err(Halt {
                cause,
                moment: runs.last().map(|run| run.moment(&traces[runs.len() - 1])),
            }),
        }
    }
}
