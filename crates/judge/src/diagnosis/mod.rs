//! Naming the mistake behind a failure, from what the answer did.
//!
//! Each mistake has one test for its evidence. Where the counterexample alone could mislead, the
//! test asks the answer a further question. When none fits, no mistake is named.

mod mistake;
mod sign;
mod two_stacks;

pub use mistake::Mistake;
pub(crate) use sign::Sign;

use kata_kit::wire::DEADLOCK;

use crate::workload::bursts;
use crate::{
    Answer, Entry, Failure, Fault, Halt, Kind, Model, Operation, Options, Replay, Reply, Role,
    Rules, Structure, Value,
};

/// A mistake, and how it shows in the counterexample.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: Mistake,
    /// Completes the phrase "expected 2, but ...".
    pub remark: Option<String>,
}

/// A test for one mistake's evidence, which gives the remark if it finds any.
type Test = fn(&mut Case<'_>) -> Result<Option<String>, Halt>;

/// The mistakes that fit `failure`, the main cause first.
pub(crate) fn diagnose(
    rules: &Rules,
    answer: &mut dyn Answer,
    failure: &Failure,
) -> Result<Vec<Diagnosis>, Halt> {
    let (Some(role), Some((_, before))) = (failure.role(), failure.trace().split_last()) else {
        return Ok(Vec::new());
    };
    let named = |mistake| {
        Ok(vec![Diagnosis {
            mistake,
            remark: None,
        }])
    };
    match &failure.fault {
        Fault::Panicked(panic) if panic.message == DEADLOCK => return named(Mistake::DEADLOCK),
        // Every operation is right by itself, or the search would have stopped sooner.
        _ if failure.has_threads() => return named(Mistake::RACY_TRANSFER),
        _ => {}
    }
    let mut case = Case {
        rules,
        replay: Replay::record(rules, answer, failure.trace(), false)?,
        answer,
        role,
        step: before.len(),
        model: Model::after(rules, before),
        reply: match failure.fault {
            Fault::WrongReply { actual, .. } => Some(actual),
            Fault::Tangled | Fault::Panicked(_) => None,
        },
    };
    // Either of these explains whatever follows from it.
    let decisive: [(Mistake, Test); 2] = [
        (Mistake::EMPTY_PANIC, panics_when_empty),
        (Mistake::PEEK_REMOVES, loses_what_it_shows),
    ];
    let found = case.apply(&decisive)?;
    if !found.is_empty() {
        return Ok(found);
    }
    for sign in &rules.signs {
        if sign.shows(rules, case.answer)? {
            return named(sign.mistake);
        }
    }
    match (rules.builds, rules.from) {
        (Structure::Queue, Kind::Stack) if case.uses_two_stacks()? => case.apply(two_stacks::TESTS),
        (Structure::Stack, Kind::Queue) => {
            case.apply(&[(Mistake::ROTATION_COUNT, rotates_wrongly)])
        }
        _ => Ok(Vec::new()),
    }
}

/// A failure under study.
struct Case<'a> {
    rules: &'a Rules,
    answer: &'a mut dyn Answer,
    replay: Replay,
    /// The role and index of the operation that goes wrong.
    role: Role,
    step: usize,
    /// The model just before that operation.
    model: Model,
    /// Its reply, or `None` if it panicked.
    reply: Option<Reply>,
}

impl Case<'_> {
    fn apply(&mut self, tests: &[(Mistake, Test)]) -> Result<Vec<Diagnosis>, Halt> {
        let mut found = Vec::new();
        for &(mistake, test) in tests {
            let remark = test(self)?;
            found.extend(remark.is_some().then_some(Diagnosis { mistake, remark }));
        }
        Ok(found)
    }

    /// With more stacks than two, there is no telling which is the outbox.
    fn uses_two_stacks(&mut self) -> Result<bool, Halt> {
        if self.rules.at_most <= 2 {
            return Ok(true);
        }
        let run = self
            .answer
            .run_one(&bursts(&[6, 1, 2, 2]), Options::default())?;
        Ok(run.outcome.custody.in_use[Kind::Stack as usize] <= 2)
    }

    /// The item that was served out of turn, if that is what went wrong.
    fn served_early(&self) -> Option<Value> {
        match self.reply {
            Some(Reply::Item(Some(item))) if self.model.items().contains(&item) => Some(item),
            _ => None,
        }
    }

    /// Whether an item was asked for and none came, although there was one.
    fn served_nothing(&self) -> bool {
        matches!(self.role, Role::Take | Role::Look)
            && matches!(self.reply, None | Some(Reply::Item(None)))
            && !self.model.items().is_empty()
    }

    /// Whether draining the answer after `trace` gives `item`.
    fn drains_to(&mut self, trace: &[Operation], item: Reply) -> Result<bool, Halt> {
        let held = Model::after(self.rules, trace).items().len();
        let drained = [trace, &vec![Operation::Take; held]].concat();
        let run = self.answer.run_one(&drained, Options::default())?;
        Ok(run.replies().skip(trace.len()).any(|reply| reply == item))
    }
}

fn panics_when_empty(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let fits = case.reply.is_none()
        && (case.role == Role::Take || case.role.is_read())
        && case.model.items().is_empty();
    Ok(fits.then(|| "it panicked".to_owned()))
}

/// The item can be drained just before a look, and cannot just after it.
fn loses_what_it_shows(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let trace = case.replay.trace.clone();
    let Some(look) = trace[..case.step]
        .iter()
        .rposition(|&it| it == Operation::Look)
    else {
        return Ok(None);
    };
    let shown = Model::after(case.rules, &trace[..look]).perform(Operation::Look);
    let Reply::Item(Some(item)) = shown else {
        return Ok(None);
    };
    let lost = case.drains_to(&trace[..look], shown)? && !case.drains_to(&trace[..=look], shown)?;
    Ok(lost.then(|| format!("{} removed {item}", case.rules.name(Role::Look))))
}

/// Every item is accounted for, but the wrong one was at the front.
fn rotates_wrongly(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let board = case.replay.board(case.step);
    let queued = |item| {
        let mut entries = board.columns.iter().flatten();
        entries.any(|&entry| entry == Entry::Item(item) || entry == Entry::Wrapped)
    };
    let newest_is_queued = case.model.items().back().is_some_and(|&it| queued(it));
    let served = case.served_early().filter(|_| newest_is_queued);
    Ok(served.map(|item| format!("{item} was at the front")))
}
