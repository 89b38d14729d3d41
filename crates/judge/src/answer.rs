//! The conversation with an answer's process: traces go in, and runs come out.

use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kata_protocol::{Inbox, Request, Unreadable, Wire};

use crate::ledger::{Ledger, Progress};
use crate::{Call, Cause, Halt, Process, Rules, Run, Stop};

/// The process starts on the first traces while the rest are being encoded.
const BYTES_PER_WRITE: usize = 16 << 10;

/// Sees the run of the trace with this index.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(usize, &mut Run) -> ControlFlow<()>;

/// How to perform traces.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    /// If every change is to be recorded: the column for the first container that is used.
    pub(crate) record: Option<usize>,
    /// Whether to keep what the answer prints.
    pub(crate) print: bool,
    /// A trace stops after the call that takes its moves past this.
    pub(crate) move_budget: Option<u64>,
    /// These three are as in a [`Request`].
    pub(crate) step_budget: Option<u64>,
    pub(crate) summed: bool,
    pub(crate) survey: bool,
}

impl Options {
    /// For replies and steps alone, which is far quicker than following every move.
    pub(crate) fn summed() -> Self {
        Self {
            step_budget: Some(u64::MAX),
            summed: true,
            ..Self::default()
        }
    }

    pub(crate) fn request(self, traces: u64, unbuffered: bool) -> Request {
        Request {
            print: self.print,
            step_budget: self.step_budget,
            summed: self.summed,
            survey: self.survey,
            drawn: self.record.is_some(),
            unbuffered,
            traces,
        }
    }
}

/// An answer that can be run. A solution is one too.
pub(crate) struct Answer {
    pub(crate) process: Box<dyn Process>,
    /// What it printed during the last run that had printing on.
    pub(crate) printed: String,
}

/// Some traces, and how far they have got.
struct Task<'a> {
    traces: &'a [&'a [Call]],
    options: Options,
    visit: Visit<'a>,
    ledger: Ledger<'a>,
    done: usize,
}

impl<'a> Task<'a> {
    fn new(rules: &'a Rules, traces: &'a [&'a [Call]], options: Options, visit: Visit<'a>) -> Self {
        Self {
            traces,
            options,
            visit,
            ledger: Ledger::new(rules),
            done: 0,
        }
    }

    fn halt(&self, cause: Cause) -> Halt {
        let moment = Some(self.ledger.run().moment(self.traces[self.done]));
        Halt { cause, moment }
    }
}

impl Answer {
    pub(crate) fn new(process: Box<dyn Process>) -> Self {
        Self {
            process,
            printed: String::new(),
        }
    }

    /// The same answer, to be run beside this one. It may halt once `is_unwanted` is set.
    pub(crate) fn another(&self, is_unwanted: &Arc<AtomicBool>) -> Self {
        Self::new(self.process.another(Arc::clone(is_unwanted)))
    }

    /// Makes the next trace the first in its process.
    pub(crate) fn restart(&mut self) {
        self.process.end();
    }

    pub(crate) fn renew_time(&mut self) {
        self.process.renew_time();
    }

    /// Performs each trace on a new instance, and shows each run to `visit` until that breaks.
    pub(crate) fn run_each(
        &mut self,
        rules: &Rules,
        traces: &[&[Call]],
        options: Options,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        let mut task = Task::new(rules, traces, options, visit);
        match self.perform(&mut task, options.print) {
            Ok(()) => Ok(()),
            Err(Cause::Runaway) => Err(task.halt(Cause::Runaway)),
            Err(Cause::Stopped(stop)) => {
                let Task { done, visit, .. } = task;
                self.run_again(stop, rules, &traces[done..], options, &mut |index, run| {
                    visit(done + index, run)
                })
            }
        }
    }

    /// Replies are sent in bulk, so the last of them are lost at a `stop`. To find the call at
    /// fault, this runs the unfinished `traces` again, with each reply sent at once.
    pub(crate) fn run_again(
        &mut self,
        stop: Stop,
        rules: &Rules,
        traces: &[&[Call]],
        options: Options,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        if options.print || is_final(&stop) {
            return Err(stop.into());
        }
        let mut task = Task::new(rules, traces, options, visit);
        match (self.perform(&mut task, true), stop) {
            // A stall that does not come back was the machine's.
            (Ok(()), Stop::Stalled(_)) => Ok(()),
            (Ok(()), stop) | (Err(Cause::Stopped(stop @ Stop::Unavailable(_))), _) => {
                Err(stop.into())
            }
            (Err(cause), _) => Err(task.halt(cause)),
        }
    }

    /// Why a process that has sent nonsense cannot go on.
    pub(crate) fn garbled() -> Stop {
        Stop::Died("by writing on the grader's channel".to_owned())
    }

    /// Performs what is left of `task`, as far as it can.
    fn perform(&mut self, task: &mut Task<'_>, unbuffered: bool) -> Result<(), Cause> {
        // A process of its own keeps this run's output apart from any other's.
        if task.options.print {
            self.process.end();
        }
        let mut result = Ok(());
        while result.is_ok() && task.done < task.traces.len() {
            result = self.converse(task, unbuffered);
        }
        if task.options.print {
            self.printed = self.process.end();
        }
        result
    }

    /// Goes on until the traces are done, or the process has had to be ended.
    fn converse(&mut self, task: &mut Task<'_>, unbuffered: bool) -> Result<(), Cause> {
        let Task {
            traces,
            options,
            ledger,
            ..
        } = task;
        ledger.begin(traces[task.done], *options);
        self.send(&traces[task.done..], *options, unbuffered)
            .map_err(Cause::Stopped)?;
        let mut inbox = Inbox::default();
        loop {
            let progress = ledger.read(&mut inbox);
            if let Ok(Progress::Runaway | Progress::OverBudget) | Err(Unreadable::Invalid) =
                progress
            {
                self.process.end();
            }
            match progress {
                Err(Unreadable::Incomplete) => {
                    inbox.add(&self.process.receive().map_err(Cause::Stopped)?);
                    continue;
                }
                Err(Unreadable::Invalid) => return Err(Cause::Stopped(Self::garbled())),
                Ok(Progress::Runaway) => return Err(Cause::Runaway),
                Ok(Progress::Ended | Progress::OverBudget) => task.done += 1,
            }
            let has_seen_enough = (task.visit)(task.done - 1, ledger.run_mut()).is_break();
            if has_seen_enough && mem::replace(&mut task.done, traces.len()) < traces.len() {
                // A process that is still working ahead is of no more use.
                self.process.end();
            }
            match traces.get(task.done) {
                Some(next) if progress == Ok(Progress::Ended) => ledger.begin(next, *options),
                _ => return Ok(()),
            }
        }
    }

    fn send(&mut self, traces: &[&[Call]], options: Options, unbuffered: bool) -> Result<(), Stop> {
        let mut bytes = Vec::new();
        let request = options.request(traces.len() as u64, unbuffered);
        request.write(&mut bytes);
        for trace in traces {
            (trace.len() as u64).write(&mut bytes);
            trace.iter().for_each(|call| call.write(&mut bytes));
            if bytes.len() >= BYTES_PER_WRITE {
                self.process.send(mem::take(&mut bytes))?;
            }
        }
        self.process.send(bytes)
    }
}

/// Whether nothing can be run after `stop`, not even to find the call at fault.
pub(crate) fn is_final(stop: &Stop) -> bool {
    matches!(stop, Stop::OutOfTime(_) | Stop::Unavailable(_))
}
