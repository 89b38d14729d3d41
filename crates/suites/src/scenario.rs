//! The language that cases are written in.

use kata_judge::{Faulty, Reply, Returns, Rules, Script, Tag, Value};

/// Calls that know their methods only by tag, so that they suit many katas, each with its reply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scenario {
    /// A tag, the argument if its method takes one, and the reply.
    calls: Vec<(Tag, Value, Reply)>,
    /// For an answer that writes traces: the queue that one of them must expose.
    pub(crate) exposes: Option<Faulty>,
}

impl Scenario {
    /// The same in a kata's own methods, if it has them all.
    pub(crate) fn script(&self, rules: &Rules) -> Option<Script> {
        let mut script = Script::default();
        for &(tag, argument, reply) in &self.calls {
            // A put that may be refused says so when it is not.
            let says_ok = rules.methods.tagged(tag)?.returns == Returns::Refusal;
            script.trace.push(rules.methods.call(tag, argument));
            script.replies.push(match reply {
                Reply::Nothing if says_ok => Reply::Ok,
                reply => reply,
            });
        }
        Some(script)
    }

    /// Makes a call that has no argument and no reply.
    pub(crate) fn then(self, tag: Tag) -> Self {
        self.asks(tag, Reply::Nothing)
    }

    pub(crate) fn with_capacity(self, slots: Value) -> Self {
        self.expect(Tag::New, slots, Reply::Nothing)
    }

    pub(crate) fn thread(self, number: Value) -> Self {
        self.expect(Tag::Thread, number, Reply::Nothing)
    }

    pub(crate) fn turn(self, thread: Value) -> Self {
        self.expect(Tag::Turn, thread, Reply::Nothing)
    }

    pub(crate) fn refuses(self, item: Value) -> Self {
        self.expect(Tag::Put, item, Reply::Err(item))
    }

    pub(crate) fn says_full(self, full: bool) -> Self {
        self.asks(Tag::IsFull, Reply::Flag(full))
    }

    pub(crate) fn has_min(self, least: Option<Value>) -> Self {
        self.asks(Tag::Min, least.map_or(Reply::None, Reply::Number))
    }

    pub(crate) fn exposes(mut self, faulty: Faulty) -> Self {
        self.exposes = Some(faulty);
        self
    }

    pub(crate) fn put(self, items: &[Value]) -> Self {
        let put = |scenario: Self, &item| scenario.expect(Tag::Put, item, Reply::Nothing);
        items.iter().fold(self, put)
    }

    /// Takes once for each of `items`, and must get them in this order.
    pub(crate) fn takes(self, items: &[Value]) -> Self {
        let take = |scenario: Self, &item| scenario.asks(Tag::Take, Reply::Number(item));
        items.iter().fold(self, take)
    }

    pub(crate) fn takes_nothing(self) -> Self {
        self.asks(Tag::Take, Reply::None)
    }

    pub(crate) fn shows(self, item: Value) -> Self {
        self.asks(Tag::Look, Reply::Number(item))
    }

    pub(crate) fn shows_nothing(self) -> Self {
        self.asks(Tag::Look, Reply::None)
    }

    pub(crate) fn has_len(self, len: Value) -> Self {
        self.asks(Tag::Len, Reply::Number(len))
    }

    pub(crate) fn says_empty(self, empty: bool) -> Self {
        self.asks(Tag::IsEmpty, Reply::Flag(empty))
    }

    fn asks(self, tag: Tag, reply: Reply) -> Self {
        self.expect(tag, 0, reply)
    }

    fn expect(mut self, tag: Tag, argument: Value, reply: Reply) -> Self {
        self.calls.push((tag, argument, reply));
        self
    }
}
