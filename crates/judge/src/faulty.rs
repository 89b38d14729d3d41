//! Two-stack queues with one fault each, for a learner's own traces to expose.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::{
    Answer, Failure, Halt, Operation, Options, Reply, Rules, Run, Step, Trace, Value, Visit,
};

/// A kind of faulty queue.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "`describe` says what each does")]
pub enum Faulty {
    EagerTransfer,
    PartialTransfer,
    NoReversal,
    PeekRemoves,
    PeekSkipsTransfer,
    SizeOneStack,
    EmptyOneStack,
    EmptyPanic,
    CountDrifts,
    DropsRepeats,
    Capacity(usize),
}

#[derive(Default)]
struct State {
    inbox: Vec<Value>,
    outbox: Vec<Value>,
    takes_when_empty: usize,
}

impl Faulty {
    /// The kinds that `write-the-test` must expose.
    pub const ALL: [Self; 11] = [
        Self::EagerTransfer,
        Self::PartialTransfer,
        Self::NoReversal,
        Self::PeekRemoves,
        Self::PeekSkipsTransfer,
        Self::SizeOneStack,
        Self::EmptyOneStack,
        Self::EmptyPanic,
        Self::CountDrifts,
        Self::DropsRepeats,
        Self::Capacity(8),
    ];

    /// Its name, and what it does wrong.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::EagerTransfer => ("eager-transfer", "pours onto an outbox that holds items"),
            Self::PartialTransfer => ("partial-transfer", "pours three items at most"),
            Self::NoReversal => ("no-reversal", "swaps the stacks in place of pouring"),
            Self::PeekRemoves => ("peek-removes", "loses the item that it shows"),
            Self::PeekSkipsTransfer => ("peek-skips-transfer", "never pours for a peek"),
            Self::SizeOneStack => ("size-one-stack", "counts one stack, if it has any items"),
            Self::EmptyOneStack => ("empty-one-stack", "asks only the inbox whether it is empty"),
            Self::EmptyPanic => ("empty-panic", "panics on a peek when it is empty"),
            Self::CountDrifts => ("count-drifts", "counts a dequeue that found nothing"),
            Self::DropsRepeats => ("drops-repeats", "ignores an item that equals the last"),
            Self::Capacity(_) => ("fills-up", "ignores new items when it has a few"),
        }
    }

    /// Whether `trace` makes this queue give a wrong reply, or panic.
    pub(crate) fn is_exposed_by(self, rules: &Rules, trace: &[Operation]) -> bool {
        Failure::of(rules, trace, &self.run_trace(trace)).is_some()
    }

    fn run_trace(self, trace: &[Operation]) -> Run {
        let mut state = State::default();
        let replies = trace.iter().map_while(|&it| self.perform(it, &mut state));
        let mut run = Run {
            created: true,
            steps: replies.map(|reply| Step { reply, moves: 0 }).collect(),
            ..Run::default()
        };
        run.outcome.panic = (run.steps.len() < trace.len()).then(Default::default);
        run
    }

    /// `None` stands for a panic.
    fn perform(self, operation: Operation, state: &mut State) -> Option<Reply> {
        let held = state.inbox.len() + state.outbox.len();
        if operation == Operation::Take
            || (operation == Operation::Look && self != Self::PeekSkipsTransfer)
        {
            self.refill(state);
        }
        let State {
            inbox,
            outbox,
            takes_when_empty,
        } = state;
        Some(match (operation, self) {
            (Operation::Put(_), Self::Capacity(most)) if held == most => Reply::Done,
            (Operation::Put(item), Self::DropsRepeats) if inbox.last() == Some(&item) => {
                Reply::Done
            }
            (Operation::Put(item), _) => {
                inbox.push(item);
                Reply::Done
            }
            (Operation::Look, Self::EmptyPanic) if held == 0 => return None,
            (Operation::Take, _) | (Operation::Look, Self::PeekRemoves) => {
                *takes_when_empty += usize::from(held == 0);
                Reply::Item(outbox.pop())
            }
            (Operation::Look, _) => Reply::Item(outbox.last().copied()),
            (Operation::Len, Self::SizeOneStack) if !outbox.is_empty() => {
                Reply::Count(outbox.len() as u64)
            }
            (Operation::Len, Self::CountDrifts) => {
                Reply::Count(held.saturating_sub(*takes_when_empty) as u64)
            }
            (Operation::Len, _) => Reply::Count(held as u64),
            (_, Self::EmptyOneStack) => Reply::Flag(inbox.is_empty()),
            _ => Reply::Flag(held == 0),
        })
    }

    fn refill(self, State { inbox, outbox, .. }: &mut State) {
        let from = match self {
            Self::EagerTransfer => 0,
            _ if !outbox.is_empty() => return,
            Self::NoReversal => return std::mem::swap(inbox, outbox),
            Self::PartialTransfer => inbox.len().saturating_sub(3),
            _ => 0,
        };
        outbox.extend(inbox.drain(from..).rev());
    }
}

impl Answer for Faulty {
    fn twin(&self, _: Arc<AtomicBool>) -> Box<dyn Answer + Send> {
        Box::new(*self)
    }

    fn run_each(&mut self, traces: &[Trace], _: Options, visit: Visit<'_>) -> Result<(), Halt> {
        let _ = (traces.iter().enumerate())
            .try_for_each(|(index, it)| visit(index, &self.run_trace(it)));
        Ok(())
    }
}
