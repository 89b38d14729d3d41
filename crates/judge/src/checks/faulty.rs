//! Two-stack queues with one fault each, for a learner's own traces to expose.

use crate::{
    Argument, Call, Failure, Model, Reply, Returns, Rules, Run, Structure, Tag, Type, Value,
};

/// A kind of faulty queue.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named for what it does wrong")]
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
    /// The kinds that an answer's traces must expose.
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

    /// Its name in reports and snapshots.
    pub fn name(self) -> &'static str {
        match self {
            Self::EagerTransfer => "eager-transfer",
            Self::PartialTransfer => "partial-transfer",
            Self::NoReversal => "no-reversal",
            Self::PeekRemoves => "peek-removes",
            Self::PeekSkipsTransfer => "peek-skips-transfer",
            Self::SizeOneStack => "size-one-stack",
            Self::EmptyOneStack => "empty-one-stack",
            Self::EmptyPanic => "empty-panic",
            Self::CountDrifts => "count-drifts",
            Self::DropsRepeats => "drops-repeats",
            Self::Capacity(_) => "fills-up",
        }
    }

    /// Makes `rules` those of the queue that these are faulty versions of.
    pub(crate) fn add_methods(rules: &mut Rules) {
        (rules.model, rules.reads_when_empty) = (Some(Structure::Queue), true);
        let item = vec![Argument::new("item", Type::Item)];
        rules
            .methods
            .add("enqueue", item, Returns::Nothing, Some(Tag::Put));
        for (name, returns, tag) in [
            ("dequeue", Returns::Optional(Type::Item), Tag::Take),
            ("peek", Returns::Shown, Tag::Look),
            ("len", Returns::Plain(Type::Integer("usize")), Tag::Len),
            ("is_empty", Returns::Plain(Type::Bool), Tag::IsEmpty),
        ] {
            rules.methods.add(name, Vec::new(), returns, Some(tag));
        }
    }

    /// Whether `trace` makes this queue give a wrong reply, or panic.
    pub(super) fn is_exposed_by(self, rules: &Rules, trace: &[Call]) -> bool {
        let script = Model::script(rules, trace.to_vec());
        Failure::in_order(&script, &self.run(rules, trace)).is_some()
    }

    pub(crate) fn run(self, rules: &Rules, trace: &[Call]) -> Run {
        let mut state = State::default();
        let perform =
            |call: &Call| self.perform(rules.methods.tag(call)?, call.argument(0), &mut state);
        let mut run = Run::replying(trace.iter().map_while(perform));
        run.raised = (run.returns.len() < trace.len()).then(Default::default);
        run
    }

    /// `None` stands for a panic.
    fn perform(self, tag: Tag, item: Value, state: &mut State) -> Option<Reply> {
        let held = state.inbox.len() + state.outbox.len();
        if tag == Tag::Take || (tag == Tag::Look && self != Self::PeekSkipsTransfer) {
            self.refill(state);
        }
        let State {
            inbox,
            outbox,
            takes_when_empty,
        } = state;
        let count = |count: usize| Reply::Number(count as Value);
        Some(match (tag, self) {
            (Tag::Put, Self::Capacity(most)) if held == most => Reply::Nothing,
            (Tag::Put, Self::DropsRepeats) if inbox.last() == Some(&item) => Reply::Nothing,
            (Tag::Put, _) => {
                inbox.push(item);
                Reply::Nothing
            }
            (Tag::Look, Self::EmptyPanic) if held == 0 => return None,
            (Tag::Take, _) | (Tag::Look, Self::PeekRemoves) => {
                *takes_when_empty += usize::from(held == 0);
                outbox.pop().map_or(Reply::None, Reply::Number)
            }
            (Tag::Look, _) => outbox.last().copied().map_or(Reply::None, Reply::Number),
            (Tag::Len, Self::SizeOneStack) if !outbox.is_empty() => count(outbox.len()),
            (Tag::Len, Self::CountDrifts) => count(held.saturating_sub(*takes_when_empty)),
            (Tag::Len, _) => count(held),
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
