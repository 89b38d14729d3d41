//! The language that cases are written in.

use kata_judge::{Faulty, Reply, Returns, Rules, Script, Tag, Value, parse_trace};

/// Calls, each with its reply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scenario {
    parts: Vec<Part>,
    /// For an answer that writes traces: the queue that one of them must expose.
    pub(crate) exposes: Option<Faulty>,
}

#[derive(Clone, Debug)]
enum Part {
    /// A call that knows its method only by tag, so that it suits many katas. It has an argument,
    /// in case the method takes one.
    Tagged(Tag, Value, Reply),
    /// Calls as `kata trace` reads them, with the replies of those that have one.
    Named(&'static str, Vec<Reply>),
}

/// What a case may write for a reply.
pub(crate) trait Expected {
    fn reply(self) -> Reply;
}

impl Expected for Value {
    fn reply(self) -> Reply {
        Reply::Number(self)
    }
}

impl Expected for bool {
    fn reply(self) -> Reply {
        Reply::Flag(self)
    }
}

impl Expected for Option<Value> {
    fn reply(self) -> Reply {
        self.map_or(Reply::None, Reply::Number)
    }
}

impl Scenario {
    /// The same in a kata's own methods, if it has every tag.
    ///
    /// # Panics
    ///
    /// If calls by name are not that kata's, or have too many replies or too few.
    pub(crate) fn script(&self, rules: &Rules) -> Option<Script> {
        let mut script = Script::default();
        for part in &self.parts {
            match *part {
                Part::Tagged(tag, argument, reply) => {
                    // A put that may be refused says so when it is not.
                    let says_ok = rules.methods.tagged(tag)?.returns == Returns::Refusal;
                    script.trace.push(rules.methods.call(tag, argument));
                    script.replies.push(match reply {
                        Reply::Nothing if says_ok => Reply::Ok,
                        reply => reply,
                    });
                }
                Part::Named(calls, ref replies) => {
                    let mut replies = replies.iter().copied();
                    for call in parse_trace(rules, calls).expect("a suite suits its katas") {
                        script.trace.push(call);
                        script.replies.push(match rules.methods.of(&call).returns {
                            Returns::Nothing => Reply::Nothing,
                            _ => replies.next().expect("a case gives every reply"),
                        });
                    }
                    assert_eq!(replies.next(), None, "`{calls}` has a reply too many");
                }
            }
        }
        Some(script)
    }

    /// Makes calls by name, such as `push 1 2, pop`, that have no reply.
    pub(crate) fn calls(mut self, calls: &'static str) -> Self {
        self.parts.push(Part::Named(calls, Vec::new()));
        self
    }

    /// Makes calls by name. Those that have a reply must get these, in this order.
    pub(crate) fn gets(
        mut self,
        calls: &'static str,
        replies: impl IntoIterator<Item: Expected>,
    ) -> Self {
        let replies = replies.into_iter().map(Expected::reply).collect();
        self.parts.push(Part::Named(calls, replies));
        self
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
        self.asks(Tag::Min, least.reply())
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
        self.parts.push(Part::Tagged(tag, argument, reply));
        self
    }
}
