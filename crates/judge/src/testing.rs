//! Rules, traces and answers for this crate's tests.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kata_protocol::{Inbox, Message, Request, Wire};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{
    Argument, Bound, Container, Containers, Faulty, Items, Judge, Oracle, Order, Process, Returns,
    Rules, Stop, Structure, Tag, Trace, Type,
};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(232),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn queue_rules() -> Rules {
    let mut rules = Rules {
        bound: Some(Bound::Amortised),
        containers: Some(Containers {
            kind: Container::Stack,
            at_most: 2,
            standard: false,
            items: Items::Copy,
            columns: None,
        }),
        ..Rules::default()
    };
    Faulty::add_methods(&mut rules);
    rules
}

pub(crate) fn stack_rules() -> Rules {
    Rules {
        model: Some(Structure::Stack),
        ..queue_rules()
    }
}

/// Its one method is `set(key: u8, on: bool)`.
pub(crate) fn rules_with_two_arguments() -> Rules {
    let mut rules = Rules::default();
    let arguments = vec![
        Argument::new("key", Type::Integer("u8")),
        Argument::new("on", Type::Bool),
    ];
    rules.methods.add("set", arguments, Returns::Nothing, None);
    rules
}

/// Its one method is `ping(time: i32)`, with an edge at 3,000.
pub(crate) fn rules_with_a_clock(order: Order) -> Rules {
    let mut rules = Rules {
        edges: vec![3_000],
        ..Rules::default()
    };
    let time = Argument {
        range: 1..=1_000_000_000,
        has_own_range: true,
        order: Some(order),
        ..Argument::new("time", Type::Integer("i32"))
    };
    rules
        .methods
        .add("ping", vec![time], Returns::Nothing, None);
    rules
}

/// Traces for [`queue_rules`], with more puts than takes, and some equal values.
pub(crate) fn any_trace() -> impl Strategy<Value = Trace> {
    let tags = vec![Tag::Put, Tag::Take, Tag::Look, Tag::Len, Tag::IsEmpty];
    let tag = prop_oneof![1 => Just(Tag::Put), 2 => prop::sample::select(tags)];
    let methods = queue_rules().methods;
    let call = (tag, 0..6_i64).prop_map(move |(tag, value)| methods.call(tag, value));
    prop::collection::vec(call, 0..60)
}

/// A judge of one of the faulty queues.
pub(crate) fn judge(rules: &Rules, answer: Faulty) -> Judge {
    let inbox = Inbox::default();
    let oracle = Oracle::new(rules, None, Arc::default());
    Judge::new(Box::new(Simulated { answer, inbox }), oracle)
}

/// A process that is only a faulty queue, and reports no events.
struct Simulated {
    answer: Faulty,
    inbox: Inbox,
}

impl Process for Simulated {
    fn send(&mut self, bytes: Vec<u8>) -> Result<(), Stop> {
        self.inbox.add(&bytes);
        Ok(())
    }

    fn receive(&mut self) -> Result<Vec<u8>, Stop> {
        let (rules, mut bytes) = (queue_rules(), Vec::new());
        for _ in 0..self.inbox.read::<Request>().unwrap().traces {
            let run = self
                .answer
                .run(&rules, &self.inbox.read::<Trace>().unwrap());
            let mut messages = vec![Message::Created];
            messages.extend(run.replies().map(|reply| Message::Returned { reply }));
            messages.push(
                run.raised
                    .map_or(Message::Dropping, |raised| Message::Raised { raised }),
            );
            messages.push(Message::Ended);
            messages
                .iter()
                .for_each(|message| message.write(&mut bytes));
        }
        Ok(bytes)
    }

    fn end(&mut self) -> String {
        self.inbox = Inbox::default();
        String::new()
    }

    fn renew_time(&mut self) {}

    fn another(&self, _: Arc<AtomicBool>) -> Box<dyn Process> {
        let inbox = Inbox::default();
        Box::new(Self { inbox, ..*self })
    }
}
