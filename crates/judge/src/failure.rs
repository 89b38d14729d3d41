//! Comparing an answer's replies with the model's.

use std::ops::ControlFlow;

use crate::twist::threads;
use crate::{
    Answer, Halt, Model, Moment, Operation, Options, Panic, Reply, Role, Rules, Run, Trace,
    TwistName,
};

/// Once a trace has failed, the rest of its batch of this many are looked at for a shorter failure.
const BATCH: usize = 729;

/// A trace on which an answer goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// When it goes wrong.
    pub moment: Moment,
    /// What goes wrong.
    pub fault: Fault,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A reply differs from the model's.
    WrongReply {
        /// The model's reply.
        expected: Reply,
        /// The answer's.
        actual: Reply,
    },
    /// No order of the threads' operations would give the replies that they got.
    Tangled,
    /// The answer panicked.
    Panicked(Panic),
}

impl Failure {
    /// The first thing that is wrong with a run of `trace`.
    pub fn of(rules: &Rules, trace: &[Operation], run: &Run) -> Option<Self> {
        if rules.twist == Some(TwistName::Threads) && threads::are_in(trace) {
            return threads::failure(rules, trace, run);
        }
        let mut model = Model::new(rules);
        for (index, (&operation, step)) in trace.iter().zip(&run.steps).enumerate() {
            let (expected, actual) = (model.perform(operation), step.reply);
            if actual != expected {
                return Some(Self {
                    moment: Moment::Performing(trace[..=index].to_vec()),
                    fault: Fault::WrongReply { expected, actual },
                });
            }
        }
        run.outcome.panic.clone().map(|panic| Self {
            moment: run.moment(trace),
            fault: Fault::Panicked(panic),
        })
    }

    /// The trace, which ends with the operation that goes wrong.
    pub fn trace(&self) -> &[Operation] {
        self.moment.trace()
    }

    /// Whether the answer reached a `todo!()` or an `unimplemented!()`.
    pub fn is_todo(&self) -> bool {
        let unfinished = ["not yet implemented", "not implemented"];
        matches!(&self.fault, Fault::Panicked(panic)
            if unfinished.iter().any(|start| panic.message.starts_with(start)))
    }

    /// Whether it happens when threads share the answer.
    pub fn has_threads(&self) -> bool {
        threads::are_in(self.trace())
    }

    pub(crate) fn role(&self) -> Option<Role> {
        self.moment.operation().map(Role::of)
    }

    /// Whether `other` is the same failure, perhaps on another trace.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.role() == other.role()
            && match (&self.fault, &other.fault) {
                (Fault::WrongReply { .. }, Fault::WrongReply { .. }) => true,
                (Fault::Panicked(this), Fault::Panicked(that)) => this.line == that.line,
                _ => false,
            }
    }
}

/// Runs `traces` until a batch of them has a failure, and returns that batch's shortest.
/// `inspect` sees every run.
pub(crate) fn first(
    rules: &Rules,
    answer: &mut dyn Answer,
    traces: &[Trace],
    mut inspect: impl FnMut(&Run),
) -> Result<Option<Failure>, Halt> {
    let mut shortest: Option<Failure> = None;
    answer.run_each(traces, Options::default(), &mut |index, run| {
        inspect(run);
        let both = shortest
            .take()
            .into_iter()
            .chain(Failure::of(rules, &traces[index], run));
        shortest = both.min_by_key(|failure| failure.trace().len());
        match shortest {
            Some(_) if (index + 1) % BATCH == 0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    })?;
    Ok(shortest)
}
