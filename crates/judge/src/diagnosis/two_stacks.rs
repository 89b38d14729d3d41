//! The mistakes that are particular to a queue from two stacks.

use super::{Case, Mistake, Test};
use crate::replay::{Effect, INBOX, OUTBOX};
use crate::workload::fill_then_drain;
use crate::{Entry, Failure, Halt, Operation, Options, Replay, Reply, Role};

/// In order of precedence.
pub(super) const TESTS: &[(Mistake, Test)] = &[
    (Mistake::EAGER_TRANSFER, pours_onto_older_items),
    (Mistake::PARTIAL_TRANSFER, leaves_items_behind),
    (Mistake::PEEK_SKIPS_TRANSFER, peeks_at_an_empty_outbox),
    (Mistake::NO_REVERSAL, serves_the_newest),
    (Mistake::SIZE_ONE_STACK, counts_one_stack),
    (Mistake::EMPTY_ONE_STACK, asks_one_stack),
];

/// Items going from the inbox to the outbox within one operation.
struct Transfer {
    step: usize,
    /// How many entries the outbox held when it began.
    onto: usize,
    /// How many the inbox still held after its last move.
    left: usize,
}

fn transfers(replay: &Replay) -> Vec<Transfer> {
    let mut transfers: Vec<Transfer> = Vec::new();
    let mut board = replay.board(0);
    let mut inbox_popped_in = None;
    for call in &replay.calls {
        let outbox_before = board.columns[OUTBOX].len();
        board.apply(call.effect);
        let left = board.columns[INBOX].len();
        let current = transfers.last_mut().filter(|it| it.step == call.step);
        match (call.effect, current) {
            (Effect::Popped(INBOX, ..), current) => {
                inbox_popped_in = Some(call.step);
                // The last item may go straight to the caller, and is not left behind.
                if let Some(transfer) = current {
                    transfer.left = left;
                }
            }
            (Effect::Pushed(OUTBOX, ..), None) if inbox_popped_in == Some(call.step) => {
                transfers.push(Transfer {
                    step: call.step,
                    onto: outbox_before,
                    left,
                });
            }
            _ => {}
        }
    }
    transfers
}

/// An answer that pours both ways is in another design, where a full stack is no sign of trouble.
fn pours_back(replay: &Replay) -> bool {
    let moves: Vec<_> = (replay.calls.iter())
        .filter(|call| matches!(call.effect, Effect::Pushed(..) | Effect::Popped(..)))
        .collect();
    moves.windows(2).any(|pair| {
        pair[0].step == pair[1].step
            && matches!(pair[0].effect, Effect::Popped(OUTBOX, ..))
            && matches!(pair[1].effect, Effect::Pushed(INBOX, ..))
    })
}

fn pours_onto_older_items(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let transfers = transfers(&case.replay);
    let first_fault = transfers.iter().find(|it| it.onto > 0 || it.left > 0);
    let eager = first_fault.is_some_and(|it| it.onto > 0) && !pours_back(&case.replay);
    let served = case.served_early().filter(|_| eager);
    Ok(served.map(|item| format!("{item} was poured on top of it")))
}

fn leaves_items_behind(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let is_partial = |replay: &Replay| transfers(replay).iter().any(|it| it.left > 0);
    let partial = if case.served_early().is_some() {
        is_partial(&case.replay)
    } else if case.served_nothing() && case.role == Role::Take {
        // A transfer that stops one short moves nothing when there is one item. Give it more.
        let longer = fill_then_drain(4, 2);
        is_partial(&Replay::record(case.rules, case.answer, &longer, false)?)
    } else {
        false
    };
    Ok(partial.then(|| "the transfer left it in the inbox".to_owned()))
}

fn peeks_at_an_empty_outbox(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let board = case.replay.board(case.step);
    let effects: Vec<_> = case.replay.effects(case.step).collect();
    let fits = case.role == Role::Look
        && board.columns[OUTBOX].is_empty()
        && !board.columns[INBOX].is_empty()
        && effects.contains(&Effect::Read { empty: true })
        && effects.iter().all(|it| matches!(it, Effect::Read { .. }))
        // If a take in its place is wrong too, the peek is not where the trouble lies.
        && take_would_be_right(case)?;
    Ok(fits.then(|| "it was still in the inbox".to_owned()))
}

fn take_would_be_right(case: &mut Case<'_>) -> Result<bool, Halt> {
    let trace = [&case.replay.trace[..case.step], &[Operation::Take]].concat();
    let run = case.answer.run_one(&trace, Options::default())?;
    Ok(Failure::of(case.rules, &trace, &run).is_none())
}

/// The newest item was served from the stack that it was first pushed onto.
fn serves_the_newest(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let Some(item) = (case.served_early()).filter(|it| case.model.items().back() == Some(it))
    else {
        return Ok(None);
    };
    let is_put = |&operation: &Operation| Role::of(operation) == Role::Put;
    let put = case.replay.trace.iter().rposition(is_put).unwrap_or(0);
    let effects = (put..=case.step).flat_map(|step| case.replay.effects(step));
    let pushes = effects.filter(|effect| {
        matches!(effect, Effect::Pushed(_, _, entry)
            if entry.item() == Some(item) || *entry == Entry::Wrapped)
    });
    Ok((pushes.count() == 1).then(|| format!("{item} was on top")))
}

/// One item in one stack cannot tell a forgotten stack from a faulty counter, so the question is
/// asked again with a different number in each.
fn counts_one_stack(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    if case.role != Role::Len || case.reply.is_none() {
        return Ok(None);
    }
    let mut trace = fill_then_drain(5, 1);
    trace.extend((6..=12).map(Operation::Put));
    trace.push(Operation::Len);
    let held = 11;
    let probe = Replay::record(case.rules, case.answer, &trace, false)?;
    let Some(Reply::Count(count)) = probe.run.replies().nth(trace.len() - 1) else {
        return Ok(None);
    };
    let board = probe.board(trace.len());
    let sizes = [INBOX, OUTBOX].map(|column| board.columns[column].len() as u64);
    // It may have counted its fields as well.
    let fields = u64::saturating_sub(held, sizes.iter().sum());
    let fits = count != held
        && probe.effects(trace.len() - 1).next().is_some()
        && sizes.iter().any(|&it| count == it || count == it + fields);
    Ok(fits.then(|| "one stack went uncounted".to_owned()))
}

fn asks_one_stack(case: &mut Case<'_>) -> Result<Option<String>, Halt> {
    let board = case.replay.board(case.step + 1);
    let mut effects = case.replay.effects(case.step);
    let fits = case.reply == Some(Reply::Flag(true))
        && effects.any(|effect| effect == Effect::Read { empty: true });
    let full = (0..board.columns.len()).find(|&column| fits && !board.columns[column].is_empty());
    Ok(full.map(|column| format!("the {} was not empty", case.replay.columns[column])))
}
