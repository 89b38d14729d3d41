//! Naming the mistake behind a failure, from what the answer did.
//!
//! Each mistake has one test for its evidence. Where the counterexample alone could mislead, the
//! test asks the answer a further question. When none fits, no mistake is named.

mod cache;
mod misuse;
mod probe;
mod two_stacks;

use std::collections::VecDeque;

pub use self::probe::Probe;
use crate::replay::is_just;
use crate::{
    Call, Container, Failure, Fault, Halt, Judge, Mistake, Model, Replay, Reply, Structure, Tag,
    Value,
};

/// A mistake, and how it shows in the counterexample.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: Mistake,
    /// Why the expected reply did not come.
    pub remark: Option<Remark>,
}

/// Why the expected reply did not come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The call panicked.
    Panicked,
    /// A look had removed this item.
    LookRemoved(Value),
    /// This item was at the front of the queue.
    AtTheFront(Value),
    /// This item was on top of the stack.
    OnTop(Value),
    /// This item was poured on top of the expected one.
    PouredOnTop(Value),
    /// A transfer left the expected item in the inbox.
    LeftInTheInbox,
    /// No transfer had taken it out of the inbox.
    StillInTheInbox,
    /// The reply came from a copy, and not from a container.
    FromACopy,
    /// One stack was not counted.
    UncountedStack,
    /// The container in this column was not empty.
    NotEmpty(usize),
}

/// A test for one mistake's evidence, which gives the remark if it finds any.
type Test = fn(&mut Inquiry<'_>) -> Result<Option<Remark>, Halt>;

impl Judge {
    /// The mistakes that fit `failure`, the main cause first.
    pub(crate) fn diagnose(&mut self, failure: &Failure) -> Result<Vec<Diagnosis>, Halt> {
        let named = |mistake| {
            Ok(vec![Diagnosis {
                mistake,
                remark: None,
            }])
        };
        if failure.moment.call().is_none() {
            return Ok(Vec::new());
        }
        if let Some(mistake) = self.rules.named_check().diagnose(failure) {
            return named(mistake);
        }
        let probes = self.rules.probes.clone();
        let mut inquiry = Inquiry::new(self, failure)?;
        // Either of these explains whatever follows from it.
        let found = inquiry.apply(&[
            (Mistake::EMPTY_PANIC, panics_when_empty),
            (Mistake::PEEK_REMOVES, loses_what_it_shows),
        ])?;
        if !found.is_empty() {
            return Ok(found);
        }
        for probe in probes {
            if probe.finds_its_mistake(inquiry.judge)? {
                return named(probe.mistake);
            }
        }
        // The containers are in order, so what they did is not to blame.
        let found = inquiry.apply(&[(Mistake::STALE_FRONT, cache::replies_from_a_stale_copy)])?;
        if !found.is_empty() {
            return Ok(found);
        }
        match (inquiry.judge.rules.model, inquiry.judge.rules.container()) {
            (Some(Structure::Queue), Some(Container::Stack)) if inquiry.uses_two_stacks()? => {
                inquiry.apply(two_stacks::TESTS)
            }
            (Some(Structure::Stack), Some(Container::Queue)) => {
                inquiry.apply(&[(Mistake::ROTATION_COUNT, rotates_wrongly)])
            }
            _ => Ok(Vec::new()),
        }
    }
}

/// A failure under study.
struct Inquiry<'a> {
    judge: &'a mut Judge,
    replay: Replay,
    /// The index and the tag of the call that goes wrong.
    call: usize,
    tag: Option<Tag>,
    /// The items that the model has just before that call, oldest first.
    held: VecDeque<Value>,
    /// Its reply, or `None` if it panicked.
    reply: Option<Reply>,
    expected: Option<Reply>,
}

impl<'a> Inquiry<'a> {
    fn new(judge: &'a mut Judge, failure: &Failure) -> Result<Self, Halt> {
        let (last, before) = failure.trace().split_last().expect("a call went wrong");
        Ok(Self {
            replay: judge.record(failure.trace(), false)?,
            call: before.len(),
            tag: judge.rules.methods.tag(last),
            held: Model::after(&judge.rules, before).items().clone(),
            reply: match failure.fault {
                Fault::WrongReply(actual) => Some(actual),
                Fault::NoSerialOrder | Fault::Raised(_) => None,
            },
            expected: failure.expected,
            judge,
        })
    }

    /// These tests all reason about a model's items, so without one they find nothing.
    fn apply(&mut self, tests: &[(Mistake, Test)]) -> Result<Vec<Diagnosis>, Halt> {
        let mut found = Vec::new();
        if self.judge.rules.model.is_some() {
            for &(mistake, test) in tests {
                let remark = test(self)?;
                found.extend(remark.is_some().then_some(Diagnosis { mistake, remark }));
            }
        }
        Ok(found)
    }

    /// With more stacks than two, there is no telling which is the outbox.
    fn uses_two_stacks(&mut self) -> Result<bool, Halt> {
        let rules = &self.judge.rules;
        if let Some(containers) = &rules.containers
            && containers.at_most <= 2
        {
            return Ok(containers.at_most == 2);
        }
        let run = self.judge.run(&rules.bursts(&[6, 1, 2, 2]))?;
        Ok(run.peaks.in_use(Container::Stack) <= 2)
    }

    /// Whether the call that goes wrong asks for an item.
    fn asks_for_an_item(&self) -> bool {
        matches!(self.tag, Some(Tag::Take | Tag::Look | Tag::Min))
    }

    /// The item that was served out of turn, if that is what went wrong.
    fn served_early(&self) -> Option<Value> {
        match self.reply {
            Some(Reply::Number(item)) if self.asks_for_an_item() && self.held.contains(&item) => {
                Some(item)
            }
            _ => None,
        }
    }

    /// Whether an item was asked for and none came, although there was one.
    fn served_nothing(&self) -> bool {
        self.asks_for_an_item()
            && matches!(self.reply, None | Some(Reply::None))
            && !self.held.is_empty()
    }

    /// The index of the last call with `tag` among the first `len`.
    fn last_with(&self, tag: Tag, len: usize) -> Option<usize> {
        let mut calls = self.replay.trace[..len].iter();
        calls.rposition(|call| self.judge.rules.methods.tag(call) == Some(tag))
    }

    fn take(&self) -> Call {
        self.judge.rules.methods.call(Tag::Take, 0)
    }

    /// Whether a take, in place of the call that goes wrong, gives the right item.
    fn take_would_be_right(&mut self) -> Result<bool, Halt> {
        let trace = [&self.replay.trace[..self.call], &[self.take()]].concat();
        Ok(self.judge.failure_on(trace)?.is_none())
    }

    /// Whether draining the answer after `trace` gives `item`.
    fn drains_to(&mut self, trace: &[Call], item: Reply) -> Result<bool, Halt> {
        let held = Model::after(&self.judge.rules, trace).items().len();
        let run = self
            .judge
            .run(&[trace, &vec![self.take(); held]].concat())?;
        Ok(run.replies().skip(trace.len()).any(|reply| reply == item))
    }
}

fn panics_when_empty(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let method = inquiry
        .judge
        .rules
        .methods
        .of(&inquiry.replay.trace[inquiry.call]);
    let fits = inquiry.reply.is_none()
        && (inquiry.tag == Some(Tag::Take) || method.is_read())
        && inquiry.held.is_empty();
    Ok(fits.then_some(Remark::Panicked))
}

/// The item can be drained just before a look, and cannot just after it. One that is still in a
/// container has not been removed, however hard it is to get at.
fn loses_what_it_shows(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let Some(look) = inquiry.last_with(Tag::Look, inquiry.call) else {
        return Ok(None);
    };
    let trace = inquiry.replay.trace.clone();
    let shown = Model::after(&inquiry.judge.rules, &trace[..look]).perform(&trace[look]);
    let Reply::Number(item) = shown else {
        return Ok(None);
    };
    let is_lost = !inquiry.replay.board(look + 1).holds(item)
        && inquiry.drains_to(&trace[..look], shown)?
        && !inquiry.drains_to(&trace[..=look], shown)?;
    Ok(is_lost.then_some(Remark::LookRemoved(item)))
}

/// Every item is accounted for, but the wrong one was at the front.
fn rotates_wrongly(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let board = inquiry.replay.board(inquiry.call);
    let is_queued = |&item: &Value| {
        let mut entries = board.columns.iter().flatten();
        entries.any(|&entry| is_just(entry, item) || entry.is_wrapped())
    };
    let newest_is_queued = inquiry.held.back().is_some_and(is_queued);
    Ok(inquiry
        .served_early()
        .filter(|_| newest_is_queued)
        .map(Remark::AtTheFront))
}
