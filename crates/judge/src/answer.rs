//! How the judge meets an answer.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kata_kit::wire::{Outcome, Step};

use crate::{Operation, Options, Reply, Trace};

/// Sees the run of the trace with this index.
pub type Visit<'a> = &'a mut dyn FnMut(usize, &Run) -> ControlFlow<()>;

/// Something that performs traces.
pub trait Answer {
    /// Performs each trace on a new instance, and shows each run to `visit` until that breaks.
    /// The answer works ahead meanwhile.
    fn run_each(
        &mut self,
        traces: &[Trace],
        options: Options,
        visit: Visit<'_>,
    ) -> Result<(), Halt>;

    /// The same answer, to be run beside this one. It may halt once `is_unwanted` is set.
    fn twin(&self, is_unwanted: Arc<AtomicBool>) -> Box<dyn Answer + Send>;

    /// Returns a run for each trace.
    fn run(&mut self, traces: &[Trace], options: Options) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::with_capacity(traces.len());
        self.run_each(traces, options, &mut |_, run| {
            runs.push(run.clone());
            ControlFlow::Continue(())
        })?;
        Ok(runs)
    }

    /// Performs one trace.
    fn run_one(&mut self, trace: &[Operation], options: Options) -> Result<Run, Halt> {
        Ok(self.run(&[trace.to_vec()], options)?.remove(0))
    }
}

/// What came of one trace.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Whether the constructor returned.
    pub created: bool,
    /// One for each operation that returned.
    pub steps: Vec<Step>,
    /// How the trace ended.
    pub outcome: Outcome,
}

impl Run {
    /// The replies, in order.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        self.steps.iter().map(|step| step.reply)
    }

    /// Where in `trace` this run had got to when it stopped.
    pub fn moment(&self, trace: &[Operation]) -> Moment {
        match trace.get(..=self.steps.len()) {
            _ if !self.created => Moment::Creating,
            Some(so_far) => Moment::Performing(so_far.to_vec()),
            None => Moment::Dropping(trace.to_vec()),
        }
    }
}

/// A point in the life of an instance.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// In its constructor.
    Creating,
    /// In the last operation of this trace.
    Performing(Trace),
    /// Being dropped, after this trace.
    Dropping(Trace),
}

impl Moment {
    /// The operations that lead to this moment.
    pub fn trace(&self) -> &[Operation] {
        match self {
            Self::Creating => &[],
            Self::Performing(trace) | Self::Dropping(trace) => trace,
        }
    }

    /// The operation under way.
    pub fn operation(&self) -> Option<Operation> {
        match self {
            Self::Performing(trace) => trace.last().copied(),
            Self::Creating | Self::Dropping(_) => None,
        }
    }
}

/// The answer could not go on.
#[derive(Clone, Debug)]
pub struct Halt {
    /// Why.
    pub cause: Cause,
    /// When, if that could be found out.
    pub moment: Option<Moment>,
}

impl Halt {
    /// Whether the answer could not be run at all, so that nothing can be said about it.
    pub fn is_unavailable(&self) -> bool {
        matches!(self.cause, Cause::Unavailable(_))
    }
}

/// Why an answer could not go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// One operation went on calling its containers, far past any need.
    Runaway,
    /// One operation took too long.
    Stalled,
    /// The operations together took too long.
    OutOfTime,
    /// It overflowed its call stack.
    StackOverflow,
    /// It asked for too much memory.
    OutOfMemory,
    /// Its process ended, in the way described.
    Died(String),
    /// No fault of the answer's: it could not be run, for the reason given.
    Unavailable(String),
}
