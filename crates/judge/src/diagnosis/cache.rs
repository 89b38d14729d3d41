//! A reply that came from a copy of the next item, while the containers had the right one.

use super::{Inquiry, Remark};
use crate::replay::is_just;
use crate::{Effect, Entry, Halt, Reply, Tag, Value};

pub(super) fn replies_from_a_stale_copy(inquiry: &mut Inquiry<'_>) -> Result<Option<Remark>, Halt> {
    let Some(reply) = inquiry.reply.filter(|_| sees_the_containers(inquiry)) else {
        return Ok(None);
    };
    let fits = match inquiry.tag {
        Some(Tag::Look) => shows_a_copy(inquiry, reply)? && inquiry.take_would_be_right()?,
        Some(Tag::Take) => takes_one_and_gives_another(inquiry, reply),
        _ => false,
    };
    Ok(fits.then_some(Remark::FromACopy))
}

/// Where the items are kept out of sight, every reply seems to come from nowhere.
fn sees_the_containers(inquiry: &Inquiry<'_>) -> bool {
    let board = inquiry.replay.board(inquiry.call);
    let is_in_use = |effect| matches!(effect, Effect::Pushed(..));
    let mut changes = inquiry.replay.changes().iter();
    changes.any(|change| is_in_use(change.effect))
        && inquiry.held.iter().all(|&item| board.holds(item))
}

/// Whether the look's reply cannot have been read from a container.
fn shows_a_copy(inquiry: &mut Inquiry<'_>, reply: Reply) -> Result<bool, Halt> {
    let effects: Vec<_> = inquiry.replay.effects(inquiry.call).collect();
    if effects.is_empty() {
        return is_ever_right(inquiry);
    }
    let Some(item) = item_that_was_put(inquiry, reply) else {
        return Ok(false);
    };
    let only_reads = inquiry.replay.run.returns[inquiry.call].moves == 0
        && (effects.iter()).all(|effect| matches!(effect, Effect::Read { .. }));
    let board = inquiry.replay.board(inquiry.call);
    let mut ends = (board.columns.iter()).flat_map(|column| [column.front(), column.back()]);
    let may_have_been_read = effects.contains(&Effect::Read { empty: false })
        && ends.any(|end| end.is_some_and(|&entry| is_just(entry, item)));
    Ok(only_reads && !may_have_been_read)
}

/// A look that never shows the right item has no copy of it.
fn is_ever_right(inquiry: &mut Inquiry<'_>) -> Result<bool, Halt> {
    let look = inquiry.replay.trace[inquiry.call];
    for (puts, takes) in [(2, 0), (3, 1)] {
        let mut trace = inquiry.judge.rules.fill_then_drain(puts, takes);
        trace.push(look);
        if inquiry.judge.failure_on(trace)?.is_none() {
            return Ok(true);
        }
    }
    let put = inquiry.judge.rules.methods.call(Tag::Put, 2);
    Ok(inquiry.judge.failure_on(vec![put, look])?.is_none())
}

/// The right item left the containers, but the reply is one that is still in them, or long gone.
fn takes_one_and_gives_another(inquiry: &Inquiry<'_>, reply: Reply) -> bool {
    let (Some(Reply::Number(due)), Some(given)) =
        (inquiry.expected, item_that_was_put(inquiry, reply))
    else {
        return false;
    };
    let popped = |effect| match effect {
        Effect::Popped(.., entry) => Some(entry),
        _ => None,
    };
    let last_out: Option<Entry> = inquiry
        .replay
        .effects(inquiry.call)
        .filter_map(popped)
        .last();
    let after = inquiry.replay.board(inquiry.call + 1);
    last_out.is_some_and(|entry| is_just(entry, due))
        && !after.holds(due)
        && (after.holds(given) || !inquiry.held.contains(&given))
}

fn item_that_was_put(inquiry: &Inquiry<'_>, reply: Reply) -> Option<Value> {
    let methods = &inquiry.judge.rules.methods;
    let puts = (inquiry.replay.trace.iter()).filter(|call| methods.tag(call) == Some(Tag::Put));
    puts.map(|put| put.argument(0))
        .find(|&item| reply == Reply::Number(item))
}
