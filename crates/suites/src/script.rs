//! The language that cases are written in.

use kata_judge::{Faulty, Operation, Reply, Rules, Run, Trace, Value, exposed_by};

/// Operations, each with the reply that it must get.
#[derive(Clone, Debug, Default)]
pub struct Script {
    trace: Trace,
    replies: Vec<Reply>,
    /// For an answer that writes traces: the queue that one of them must expose.
    exposes: Option<Faulty>,
}

impl Script {
    /// The operations.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Whether a run of the operations gave every reply, and did not panic.
    pub fn is_met_by(&self, rules: &Rules, run: &Run) -> bool {
        let mut written = run.outcome.written.iter();
        let is_exposed = |faulty| written.any(|it| exposed_by(rules, it).contains(&faulty));
        // A put that there was room for is a put like any other.
        let replies = run.replies().map(|it| {
            if it == Reply::Refused(None) {
                Reply::Done
            } else {
                it
            }
        });
        run.outcome.panic.is_none()
            && replies.eq(self.replies.iter().copied())
            && self.exposes.is_none_or(is_exposed)
    }

    /// Performs an operation that has no reply.
    pub(crate) fn then(self, operation: Operation) -> Self {
        self.expect(operation, Reply::Done)
    }

    pub(crate) fn refuses(self, item: Value) -> Self {
        self.expect(Operation::Put(item), Reply::Refused(Some(item)))
    }

    pub(crate) fn says_full(self, full: bool) -> Self {
        self.expect(Operation::IsFull, Reply::Flag(full))
    }

    pub(crate) fn has_min(self, least: Option<Value>) -> Self {
        self.expect(Operation::Min, Reply::Item(least))
    }

    pub(crate) fn exposes(mut self, faulty: Faulty) -> Self {
        self.exposes = Some(faulty);
        self
    }

    pub(crate) fn put(self, items: &[Value]) -> Self {
        let put = |script: Self, &item| script.expect(Operation::Put(item), Reply::Done);
        items.iter().fold(self, put)
    }

    /// Takes once for each of `items`, and must get them in this order.
    pub(crate) fn takes(self, items: &[Value]) -> Self {
        let take = |script: Self, &item| script.expect(Operation::Take, Reply::Item(Some(item)));
        items.iter().fold(self, take)
    }

    pub(crate) fn takes_nothing(self) -> Self {
        self.expect(Operation::Take, Reply::Item(None))
    }

    pub(crate) fn shows(self, item: Value) -> Self {
        self.expect(Operation::Look, Reply::Item(Some(item)))
    }

    pub(crate) fn shows_nothing(self) -> Self {
        self.expect(Operation::Look, Reply::Item(None))
    }

    pub(crate) fn has_len(self, len: u64) -> Self {
        self.expect(Operation::Len, Reply::Count(len))
    }

    pub(crate) fn says_empty(self, empty: bool) -> Self {
        self.expect(Operation::IsEmpty, Reply::Flag(empty))
    }

    fn expect(mut self, operation: Operation, reply: Reply) -> Self {
        self.trace.push(operation);
        self.replies.push(reply);
        self
    }
}
