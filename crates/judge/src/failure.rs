//! Comparing an answer's replies with those expected.

use crate::{Call, Moment, Raised, RaisedKind, Reply, Rules, Run, Script};

/// A trace on which an answer goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// When it goes wrong.
    pub moment: Moment,
    /// What goes wrong.
    pub fault: Fault,
    /// The reply that the call under way should have given, if there is just one.
    pub expected: Option<Reply>,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It gave this reply.
    WrongReply(Reply),
    /// No order of the threads' calls, made one at a time, would give the replies that they got.
    NoSerialOrder,
    /// It panicked.
    Raised(Raised),
}

impl Failure {
    /// The first thing that is wrong with a run of `script`.
    pub fn of(rules: &Rules, script: &Script, run: &Run) -> Option<Self> {
        rules.named_check().failure(rules, script, run)
    }

    /// The same, where the calls are made in order.
    pub(crate) fn in_order(script: &Script, run: &Run) -> Option<Self> {
        let mut pairs = script.replies.iter().zip(&run.returns);
        if let Some(index) = pairs.position(|(expected, actual)| *expected != actual.reply) {
            return Some(Self {
                moment: Moment::Performing(script.trace[..=index].to_vec()),
                fault: Fault::WrongReply(run.returns[index].reply),
                expected: Some(script.replies[index]),
            });
        }
        let raised = run.raised.clone()?;
        let moment = run.moment(&script.trace);
        Some(Self {
            expected: moment
                .call()
                .map(|_| script.replies[moment.trace().len() - 1]),
            moment,
            fault: Fault::Raised(raised),
        })
    }

    /// The trace, which ends with the call that goes wrong.
    pub fn trace(&self) -> &[Call] {
        self.moment.trace()
    }

    /// Whether the answer reached a method that has not been written yet.
    pub fn is_unfinished(&self) -> bool {
        self.has_raised(RaisedKind::Unfinished)
    }

    pub(crate) fn has_raised(&self, kind: RaisedKind) -> bool {
        matches!(&self.fault, Fault::Raised(raised) if raised.kind == kind)
    }

    /// Whether `other` is the same failure, perhaps on another trace.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let method = |failure: &Self| failure.moment.call().map(|call| call.method);
        method(self) == method(other)
            && match (&self.fault, &other.fault) {
                (Fault::WrongReply(_), Fault::WrongReply(_)) => true,
                (Fault::Raised(this), Fault::Raised(that)) => this.line == that.line,
                _ => false,
            }
    }
}
