//! Laying a trace out as a table, folded to fit on a screen.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use kata_judge::{
    Board, Call, Effect, Entry, Happening, Replay, Reply, Rules, Stretch, Tag, Value,
};

use crate::terms::Terms;
use crate::{Drawing, containers};

/// A trace with more operations than this is folded to this many rows.
const MOST_ROWS: usize = 9;

/// The trace with its replies, and the answer's containers after each operation.
pub(crate) fn of_replay(terms: &Terms, replay: &Replay) -> Drawing {
    let rules = &terms.rules;
    let mut drawing = Drawing {
        headings: vec!["operation".to_owned(), "reply".to_owned()],
        ..Drawing::default()
    };
    // With nothing recorded, empty containers would be a guess.
    let is_recorded = !replay.changes().is_empty();
    if is_recorded {
        drawing.headings.extend(containers::headings(rules, replay));
    }
    if replay.trace.iter().any(Call::is_scheduling) {
        drawing.headings.insert(2, "locks".to_owned());
        drawing.rows = schedule(terms, replay);
        return drawing;
    }

    let replies: Vec<Reply> = replay.run.replies().collect();
    let mut strays = Vec::new();
    for span in spans(&replay.trace) {
        let board = replay.board(span.end);
        let mut row = vec![
            describe(rules, &replay.trace[span.clone()]),
            describe_replies(terms, &replies, &span),
        ];
        if is_recorded {
            row.extend(containers::cells(replay, &board));
        }
        drawing.rows.push(row);
        strays.push(in_no_container(
            rules,
            &replay.trace[..span.end],
            &replies,
            &board,
        ));
    }
    let can_be_missed = is_recorded && rules.model.is_some() && !containers::has_holders(replay);
    if can_be_missed && strays.iter().any(|items| !items.is_empty()) {
        drawing.headings.push("elsewhere".to_owned());
        for (items, row) in strays.iter().zip(&mut drawing.rows) {
            row.push(containers::list(items));
        }
    }
    drawing
}

/// A trace alone, for an answer that did not live to be recorded.
pub(crate) fn of_trace(rules: &Rules, trace: &[Call]) -> Drawing {
    let row = |span| vec![describe(rules, &trace[span])];
    Drawing {
        headings: vec!["operation".to_owned()],
        rows: spans(trace).into_iter().map(row).collect(),
        ..Drawing::default()
    }
}

/// A row for each stretch that a thread ran without interruption, with the locks that it took.
fn schedule(terms: &Terms, replay: &Replay) -> Vec<Vec<String>> {
    let mut board = replay.board(0);
    let row = |stretch: Stretch<'_>| {
        let mut locks = Vec::new();
        for change in stretch.changes {
            board.apply(change.effect);
            if let Effect::Noted(note) = change.effect {
                locks.extend(match replay.note(note).happening {
                    Happening::Locked(lock) => Some(format!("takes {lock}")),
                    Happening::Unlocked(lock) => Some(format!("frees {lock}")),
                    Happening::Stuck(lock) => Some(format!("stuck on {lock}")),
                    _ => None,
                });
            }
        }
        let mut row = vec![
            label(&terms.rules, replay, stretch.call),
            outcome(terms, replay, stretch),
            locks.join(", "),
        ];
        row.extend(containers::cells(replay, &board));
        row
    };
    replay
        .stretches(replay.trace.len())
        .into_iter()
        .map(row)
        .collect()
}

/// The call at `index`, with its thread if it has one.
pub(crate) fn label(rules: &Rules, replay: &Replay, index: usize) -> String {
    let operation = rules.describe(&replay.trace[index]);
    match replay.trace[..index]
        .iter()
        .rfind(|call| call.is_scheduling())
    {
        Some(call) if call.method == Call::THREAD => format!("T{} {operation}", call.argument(0)),
        _ => operation,
    }
}

/// How a stretch ended.
pub(crate) fn outcome(terms: &Terms, replay: &Replay, stretch: Stretch<'_>) -> String {
    match replay.run.returns.get(stretch.call) {
        _ if !stretch.is_last => "...".to_owned(),
        Some(returned) => terms.reply(returned.reply),
        None if stretch.call == replay.run.returns.len() => terms.words.error.to_owned(),
        None => String::new(),
    }
}

/// Which calls share each row. The last always has its own.
fn spans(trace: &[Call]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (index, call) in trace.iter().enumerate() {
        let may_fold = trace.len() > MOST_ROWS && index + 1 < trace.len();
        match spans.last_mut() {
            Some(span) if may_fold && trace[span.start].method == call.method => span.end += 1,
            _ => spans.push(index..index + 1),
        }
    }
    if spans.len() > MOST_ROWS {
        let middle = 2..=spans.len() - (MOST_ROWS - 2);
        let joined = spans[*middle.start()].start..spans[*middle.end()].end;
        spans.splice(middle, [joined]);
    }
    spans
}

fn describe(rules: &Rules, calls: &[Call]) -> String {
    let (first, len) = (rules.describe(&calls[0]), calls.len());
    let are_alike = calls.iter().all(|call| call.method == calls[0].method);
    match calls[len - 1].arguments() {
        _ if len == 1 => first,
        [last] if are_alike && len == 2 => format!("{first} {last}"),
        [last] if are_alike => format!("{first} .. {last}"),
        _ if calls.iter().all(|call| *call == calls[0]) => format!("{first} x{len}"),
        _ => format!("({len} more)"),
    }
}

fn describe_replies(terms: &Terms, replies: &[Reply], span: &Range<usize>) -> String {
    match replies.get(span.clone()) {
        None => terms.words.error.to_owned(),
        Some([only]) => terms.reply(*only),
        Some(all @ [first, .., last]) if !all.contains(&Reply::Nothing) => {
            format!("{} .. {}", terms.reply(*first), terms.reply(*last))
        }
        Some(_) => String::new(),
    }
}

/// The items that were put and not handed back, but are in no container: in a field, or lost.
pub(crate) fn in_no_container(
    rules: &Rules,
    trace: &[Call],
    replies: &[Reply],
    board: &Board,
) -> VecDeque<Entry> {
    let entries = board.columns.iter().flatten();
    // A second instance takes its items with it when it is dropped, and so does a version.
    let lets_items_go = |call| matches!(rules.methods.tag(call), Some(Tag::Second | Tag::Restore));
    if entries.clone().any(|entry| entry.is_wrapped()) || trace.iter().any(lets_items_go) {
        return VecDeque::new();
    }
    let mut accounted = HashMap::<Value, usize>::new();
    for item in entries.filter_map(|entry| entry.value()) {
        *accounted.entry(item).or_default() += 1;
    }
    let mut items = Vec::new();
    for (call, &reply) in trace.iter().zip(replies) {
        match (rules.methods.tag(call), reply) {
            (Some(Tag::Put), Reply::Nothing | Reply::Ok) => items.push(call.argument(0)),
            (Some(Tag::Take), Reply::Number(item)) => *accounted.entry(item).or_default() += 1,
            _ => {}
        }
    }
    items.retain(|&item| {
        let copies = accounted.entry(item).or_default();
        let is_stray = *copies == 0;
        *copies = copies.saturating_sub(1);
        is_stray
    });
    items
        .into_iter()
        .map(|value| Entry::Number { value })
        .collect()
}

#[cfg(test)]
mod tests {
    use kata_judge::{Model, parse_trace};

    use super::*;

    /// What is drawn as elsewhere, for a right answer that uses no counted container.
    fn elsewhere(kata: &str, trace: &str) -> String {
        let rules = &kata_catalog::find(kata).unwrap().rules;
        let script = Model::script(rules, parse_trace(rules, trace).unwrap());
        let items = in_no_container(rules, &script.trace, &script.replies, &Board::default());
        containers::list(&items)
    }

    #[test]
    fn only_an_item_that_the_answer_should_hold_is_elsewhere() {
        assert_eq!(
            elsewhere("ring-buffer", "capacity 2, enqueue 1 2 3, dequeue"),
            "2"
        );
        assert_eq!(
            elsewhere("functional-queue", "keep, enqueue 1, restore"),
            ""
        );
    }

    #[test]
    fn folding_covers_every_operation_within_the_row_limit() {
        for len in 0..40 {
            let alternate = |index| Call::new(Call::FIRST_METHOD + u8::from(index % 3 == 2), &[]);
            let trace: Vec<_> = (0..len).map(alternate).collect();
            let spans = spans(&trace);

            assert!(spans.len() <= MOST_ROWS);
            assert!(spans.last().is_none_or(|last| last.len() == 1));
            assert!(spans.into_iter().flatten().eq(0..len));
        }
    }
}
