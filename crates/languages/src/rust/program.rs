//! A compiled answer, as the judge meets it.

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, io};

use anyhow::bail;
use kata_judge::{Answer, Cause, Halt, Options, Run, Trace, Visit};
use kata_kit::wire::RUNAWAY_EXIT_CODE;
use kata_sandbox::{Child, Cutoff, Deadline, Ending, Role, Scratch, Session, os};

use super::Compiler;
use super::compile::PROGRAM_NAME;
use super::conversation::Conversation;
use crate::limits;

/// A compiled answer. Its process starts when it is first needed, and again after it has died.
///
/// On Linux the process dies with the thread that started it, so use a program on one thread.
pub struct Program {
    // Dropped first: a running program cannot be deleted on Windows.
    conversation: Option<Conversation>,
    scratch: Arc<Scratch>,
    compiler: Compiler,
    deadline: Deadline,
    printed: String,
    /// Whether programs can start on this machine. Once that is known, a death is the answer's own.
    can_programs_start: bool,
}

impl Program {
    pub(super) fn new(compiler: Compiler, scratch: Scratch) -> Self {
        Self {
            conversation: None,
            scratch: Arc::new(scratch),
            compiler,
            deadline: Deadline::after(limits::RUN_TIME),
            printed: String::new(),
            can_programs_start: false,
        }
    }

    /// Gives the answer its full time again, for another round of checks.
    pub fn renew_time(&mut self) {
        self.conversation = None;
        self.deadline = Deadline::after(limits::RUN_TIME);
    }

    /// What the answer printed during the last run that had printing on.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Performs what is left of `task`, as far as it can.
    fn perform(&mut self, task: &mut Task<'_>, unbuffered: bool) -> Result<(), Cause> {
        let unavailable = |error| Cause::Unavailable(format!("cannot run the answer: {error}"));
        let is_printing = task.options.print;
        // A process of its own keeps this run's output apart from any other's.
        let reused = self.conversation.take().filter(|_| !is_printing);
        let mut conversation = reused
            .map_or_else(|| self.start(), Ok)
            .map_err(unavailable)?;

        let result = task.advance(&mut conversation, unbuffered);
        self.can_programs_start |= conversation.has_begun();
        // A process that is still working ahead is of no more use.
        if result.is_ok() && task.done == task.traces.len() && !is_printing {
            self.conversation = Some(conversation);
            return Ok(());
        }
        let has_hung_up = result.as_ref().is_err_and(is_hang_up);
        let has_lingered = has_hung_up && conversation.session.lingers();
        let ending = conversation.session.stop().map_err(unavailable)?;
        if is_printing {
            self.printed = ending.output.text();
        }
        let Err(error) = result else {
            return Ok(());
        };
        if self.compiler.cancel.is_set() {
            return Err(Cause::Unavailable(Cutoff::Cancelled.to_string()));
        }
        if was_replaced(&ending, has_lingered) {
            return Err(Cause::Died("by starting another in its place".into()));
        }
        let cause = cause(&error, &ending);
        // Each system's loader fails in its own way, but always before the first message.
        if matches!(cause, Cause::Died(_)) && !self.can_programs_start {
            self.can_programs_start = true;
            if self.load().is_ok() {
                // The loader's trouble may have passed, so the answer gets another try.
                return self.perform(task, unbuffered);
            }
            // An answer can keep its own program from loading, as with a huge `static`.
            if let Err(error) = self.compiler.control().and_then(|control| control.load()) {
                self.can_programs_start = false;
                return Err(Cause::Unavailable(format!(
                    "cannot run the answer: {error:#}"
                )));
            }
        }
        Err(cause)
    }

    fn command(&self) -> Command {
        let scratch = self.scratch.path();
        let mut command =
            Command::new(scratch.join([PROGRAM_NAME, env::consts::EXE_SUFFIX].concat()));
        os::set_answer_environment(&mut command, &self.compiler.kit.toolchain.libraries);
        command.current_dir(scratch);
        command
    }

    fn start(&self) -> io::Result<Conversation> {
        Session::start(
            self.command(),
            self.compiler.rights(Role::Answer, self.scratch.path()),
            self.deadline.clone(),
            self.compiler.cancel.clone(),
        )
        .map(Conversation::new)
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

fn cause(error: &io::Error, ending: &Ending) -> Cause {
    let Ending { status, output, .. } = ending;
    match (Cutoff::of(error), status.code()) {
        (Some(Cutoff::OutOfTime), _) => Cause::OutOfTime,
        (Some(Cutoff::Stalled), _) => Cause::Stalled,
        (Some(cutoff), _) => Cause::Unavailable(cutoff.to_string()),
        (_, Some(RUNAWAY_EXIT_CODE)) => Cause::Runaway,
        _ if output.mentions("has overflowed its stack") => Cause::StackOverflow,
        _ if output.mentions("memory allocation of") => Cause::OutOfMemory,
        // It had gone before it was stopped, and no answer can send itself this signal.
        _ if is_hang_up(error) && os::was_killed(*status) => {
            Cause::Unavailable("the answer's process was killed from outside".into())
        }
        (_, Some(code)) => Cause::Died(format!("exit code {code}")),
        (_, None) => Cause::Died(status.to_string()),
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

impl Answer for Program {
    fn twin(&self, is_unwanted: Arc<AtomicBool>) -> Box<dyn Answer + Send> {
        Box::new(Self {
            conversation: None,
            scratch: Arc::clone(&self.scratch),
            compiler: self
                .compiler
                .with_cancel(self.compiler.cancel.or(is_unwanted)),
            deadline: self.deadline.fork(),
            printed: String::new(),
            can_programs_start: self.can_programs_start,
        })
    }

    /// Replies are sent in bulk, so the last of them are lost when the process stops. To find the
    /// operation at fault, the unfinished traces are run again with each reply sent at once.
    fn run_each(
        &mut self,
        traces: &[Trace],
        options: Options,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        let mut task = Task {
            traces,
            options,
            visit,
            done: 0,
            run: Run::default(),
        };
        let Err(cause) = self.perform(&mut task, options.print) else {
            return Ok(());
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
        match (self.perform(&mut task, true), cause) {
            // A stall that does not come back was the machine's.
            (Ok(()), Cause::Stalled) => Ok(()),
            (Ok(()), cause) | (Err(cause @ Cause::Unavailable(_)), _) => unplaced(cause),
            (Err(cause), _) => Err(Halt {
                cause,
                moment: Some(task.run.moment(&traces[task.done])),
            }),
        }
    }
}

/// Some traces, and how far they have got.
struct Task<'a> {
    traces: &'a [Trace],
    options: Options,
    visit: Visit<'a>,
    done: usize,
    /// The run that is under way.
    run: Run,
}

impl Task<'_> {
    fn advance(&mut self, conversation: &mut Conversation, unbuffered: bool) -> io::Result<()> {
        conversation.send(&self.traces[self.done..], self.options, unbuffered);
        while let Some(trace) = self.traces.get(self.done) {
            conversation.receive(trace.len(), &mut self.run)?;
            self.done += 1;
            if (self.visit)(self.done - 1, &self.run).is_break() {
                break;
            }
        }
        Ok(())
    }
}
