//! The mistakes that are particular to a queue from two stacks.

use super::{Inquiry, Remark, Test};
use crate::ledger::{INBOX, OUTBOX};
use crate::{Effect, Halt, Mistake, Replay, Reply, Tag, Value};

/// In order of precedence.
pub(super) const TESTS: &[(Mistake, Test)] = &[
    (Mistake::EAGER_TRANSFER, pours_onto_older_items),
    (Mistake::PARTIAL_TRANSFER, leaves_items_behind),
    (Mistake::PEEK_SKIPS_TRANSFER, peeks_at_an_empty_outbox),
    (Mistake::NO_REVERSAL, serves_the_newest),
    (Mistake::SIZE_ONE_STACK, counts_one_stack),
    (Mistake::EMPTY_ONE_STACK, asks_one_stack),
];

/// Items going from the inbox to the outbox within one call.
struct Transfer {
    call: usize,
    /// How many entries the outbox held when it began.
    onto: usize,
    /// How many the inbox still held after its last move.
    left: usize,
}

fn transfers(replay: &Replay) -> Vec<Transfer> {
    let mut transfers: Vec<Transfer> = Vec::new();
    let mut board = replay.board(0);
    let mut inbox_popped_in = None;
    for change in replay.changes() {
        let outbox_before = board.columns[OUTBOX].len();
        board.apply(change.effect);
        let left = board.columns[INBOX].len();
        let current = transfers
            .last_mut()
            .filter(|transfer| transfer.call == change.call);
        match (change.effect, current) {
            (Effect::Popped(INBOX, ..), current) => {
                inbox_popped_in = Some(change.call);
                // The last item may go straight to the caller, and is not left behind.
                if let Some(transfer) = current {
                    transfer.left = left;
                }
            }
            (Effect::Pushed(OUTBOX, ..), None) if inbox_popped_in == Some(change.call) => {
                transfers.push(Transfer {
                    call: change.call,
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
    let moves: Vec<_> = (replay.changes().iter())
        .filter(|change| matches!(change.effect, Effect::Pushed(..) | Effect::Popped(..)))
        .collect();
    moves.windows(2).any(|pair| {
        pair[0].call == pair[1].call
            && matches!(pair[0].effect, Effect::Popped(OUTBOX, ..))
            && matches!(pair[1].effect, Effect::Pushed(INBOX, ..))
    })
}

fn pours_onto_older_items(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let transfers = transfers(&inquiry.replay);
    let first_fault = transfers
        .iter()
        .find(|transfer| transfer.onto > 0 || transfer.left > 0);
    let eager =
        first_fault.is_some_and(|transfer| transfer.onto > 0) && !pours_back(&inquiry.replay);
    let served = inquiry.served_early().filter(|_| eager);
    Ok(served.map(Remark::PouredOnTop))
}

fn leaves_items_behind(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let is_partial = |replay: &Replay| transfers(replay).iter().any(|transfer| transfer.left > 0);
    let partial = if inquiry.served_early().is_some() {
        is_partial(&inquiry.replay)
    } else if inquiry.served_nothing() && inquiry.tag == Some(Tag::Take) {
        // A transfer that stops one short moves nothing when there is one item. Give it more.
        let longer = inquiry.judge.rules.fill_then_drain(4, 2);
        is_partial(&inquiry.judge.record(&longer, false)?)
    } else {
        false
    };
    Ok(partial.then_some(Remark::LeftInTheInbox))
}

fn peeks_at_an_empty_outbox(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let board = inquiry.replay.board(inquiry.call);
    let effects: Vec<_> = inquiry.replay.effects(inquiry.call).collect();
    let fits = inquiry.tag == Some(Tag::Look)
        && board.columns[OUTBOX].is_empty()
        && !board.columns[INBOX].is_empty()
        && effects.contains(&Effect::Read { empty: true })
        && effects.iter().all(|effect| matches!(effect, Effect::Read { .. }))
        // If a take in its place is wrong too, the peek is not where the trouble lies.
        && inquiry.take_would_be_right()?;
    Ok(fits.then_some(Remark::StillInTheInbox))
}

/// The newest item was served from the stack that it was first pushed onto.
fn serves_the_newest(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let Some(item) = inquiry
        .served_early()
        .filter(|item| inquiry.held.back() == Some(item))
    else {
        return Ok(None);
    };
    // If a take would be right, the answer does reverse its items.
    if inquiry.tag == Some(Tag::Look) && inquiry.take_would_be_right()? {
        return Ok(None);
    }
    let put = inquiry.last_with(Tag::Put, inquiry.call).unwrap_or(0);
    let effects = (put..=inquiry.call).flat_map(|call| inquiry.replay.effects(call));
    let pushes = effects.filter(|effect| {
        matches!(effect, Effect::Pushed(_, _, entry) if entry.value() == Some(item) || entry.is_wrapped())
    });
    Ok((pushes.count() == 1).then_some(Remark::OnTop(item)))
}

/// One item in one stack cannot tell a forgotten stack from a faulty counter, so the question is
/// asked again with a different number in each.
fn counts_one_stack(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    if inquiry.tag != Some(Tag::Len) || inquiry.reply.is_none() {
        return Ok(None);
    }
    let (mut trace, held) = (inquiry.judge.rules.bursts(&[5, 1, 7]), 11);
    trace.push(inquiry.replay.trace[inquiry.call]);
    let again = inquiry.judge.record(&trace, false)?;
    let Some(Reply::Number(count)) = again.run.replies().nth(trace.len() - 1) else {
        return Ok(None);
    };
    let board = again.board(trace.len());
    let sizes = [INBOX, OUTBOX].map(|column| board.columns[column].len() as Value);
    // It may have counted its fields as well.
    let fields = 0.max(held - sizes.iter().sum::<Value>());
    let fits = count != held
        && again.effects(trace.len() - 1).next().is_some()
        && sizes
            .iter()
            .any(|&size| count == size || count == size + fields);
    Ok(fits.then_some(Remark::UncountedStack))
}

fn asks_one_stack(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let board = inquiry.replay.board(inquiry.call + 1);
    let mut effects = inquiry.replay.effects(inquiry.call);
    let fits = inquiry.reply == Some(Reply::Flag(true))
        && effects.any(|effect| effect == Effect::Read { empty: true });
    let full = board
        .columns
        .iter()
        .position(|column| fits && !column.is_empty());
    Ok(full.map(Remark::NotEmpty))
}
