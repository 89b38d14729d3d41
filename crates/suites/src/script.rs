//! The language that cases are written in.

use kata_judge::{Operation, Reply, Run, Trace, Value};

/// Operations, each with the reply that it must get.
#[derive(Clone, Debug, Default)]
pub struct Script {
    trace: Trace,
    replies: Vec<Reply>,
}

impl Script {
    /// The operations.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Whether a run of the operations gave every reply, and did not panic.
    pub fn is_met_by(&self, run: &Run) -> bool {
        run.outcome.panic.is_none() && run.replies().eq(self.replies.iter().copied())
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
