//! Laying a trace out as a table, folded to fit on a screen.

use std::collections::VecDeque;
use std::ops::Range;

use kata_judge::{Board, Effect, Entry, Kind, Operation, Replay, Reply, Role, Rules, Stretch};

use crate::Drawing;

/// A trace with more operations than this is folded to this many rows.
const MOST_ROWS: usize = 9;

/// A container with more entries than this shows only its ends.
const MOST_ENTRIES: usize = 6;

/// The trace with its replies, and the answer's containers after each operation.
pub(crate) fn of_replay(rules: &Rules, replay: &Replay, remark: String) -> Drawing {
    let mut drawing = Drawing {
        headings: vec!["operation".to_owned(), "reply".to_owned()],
        rows: Vec::new(),
        remark,
    };
    // With nothing recorded, empty containers would be a guess.
    let is_recorded = !replay.calls.is_empty();
    if is_recorded {
        drawing.headings.extend(headings(rules, replay));
    }
    if replay
        .trace
        .iter()
        .any(|it| matches!(it, Operation::Thread(_)))
    {
        drawing.headings.insert(2, "locks".to_owned());
        drawing.rows = schedule(rules, replay);
        return drawing;
    }

    let replies: Vec<Reply> = replay.run.replies().collect();
    let mut strays = Vec::new();
    for span in spans(&replay.trace) {
        let board = replay.board(span.end);
        let mut row = vec![
            describe(rules, &replay.trace[span.clone()]),
            describe_replies(&replies, &span),
        ];
        if is_recorded {
            row.extend(containers(replay, &board));
        }
        drawing.rows.push(row);
        strays.push(in_no_container(&replay.trace[..span.end], &replies, &board));
    }
    if is_recorded && !has_cells(replay) && strays.iter().any(|items| !items.is_empty()) {
        drawing.headings.push("elsewhere".to_owned());
        for (items, row) in strays.into_iter().zip(&mut drawing.rows) {
            row.push(list(&items.into()).trim_matches(['[', ']']).to_owned());
        }
    }
    drawing
}

/// A row for each stretch that a thread ran without interruption, with the locks that it took.
fn schedule(rules: &Rules, replay: &Replay) -> Vec<Vec<String>> {
    let mut board = replay.board(0);
    let row = |stretch: Stretch<'_>| {
        let mut locks = Vec::new();
        for call in stretch.calls {
            board.apply(call.effect);
            if let Effect::Told(note) = call.effect {
                let text = &replay.run.outcome.notes[note].text;
                locks.extend((!text.is_empty()).then(|| text.replace("lock ", "")));
            }
        }
        let cells = [
            label(rules, replay, stretch.step),
            outcome(replay, stretch),
            locks.join(", "),
        ];
        cells
            .into_iter()
            .chain(containers(replay, &board))
            .collect()
    };
    replay
        .stretches(replay.trace.len())
        .into_iter()
        .map(row)
        .collect()
}

/// The operation at index `step`, with its thread if it has one.
pub(crate) fn label(rules: &Rules, replay: &Replay, step: usize) -> String {
    let mut before = replay.trace[..step].iter().rev();
    let operation = rules.describe(replay.trace[step]);
    match before.find(|it| matches!(it, Operation::Thread(_) | Operation::Turn(_))) {
        Some(Operation::Thread(number)) => format!("T{number} {operation}"),
        _ => operation,
    }
}

/// How a stretch ended.
pub(crate) fn outcome(replay: &Replay, stretch: Stretch<'_>) -> String {
    match replay.run.steps.get(stretch.step) {
        _ if !stretch.is_last => "...".to_owned(),
        Some(step) => step.reply.to_string(),
        None if stretch.step == replay.run.steps.len() => "panic".to_owned(),
        None => String::new(),
    }
}

/// A heading for each of the [`containers`].
pub(crate) fn headings(rules: &Rules, replay: &Replay) -> impl Iterator<Item = String> {
    let cells = has_cells(replay).then_some(match rules.from {
        Kind::Slots => "slots",
        Kind::Node => "nodes",
        _ => "lists in memory",
    });
    replay
        .columns
        .iter()
        .cloned()
        .chain(cells.map(String::from))
}

/// Each stack or queue, and then the picture of any cells.
pub(crate) fn containers(replay: &Replay, board: &Board) -> Vec<String> {
    let picture = board
        .note
        .map(|note| replay.run.outcome.notes[note].picture.clone());
    let picture = has_cells(replay).then(|| picture.unwrap_or_default());
    board.columns.iter().map(list).chain(picture).collect()
}

fn has_cells(replay: &Replay) -> bool {
    let in_use = replay.run.outcome.custody.in_use;
    [Kind::Slots, Kind::Node, Kind::List]
        .iter()
        .any(|&kind| in_use[kind as usize] > 0)
}

/// A trace alone, for an answer that did not live to be recorded.
pub(crate) fn of_trace(rules: &Rules, trace: &[Operation], remark: &str) -> Drawing {
    let row = |span| vec![describe(rules, &trace[span])];
    Drawing {
        headings: vec!["operation".to_owned()],
        rows: spans(trace).into_iter().map(row).collect(),
        remark: remark.to_owned(),
    }
}

/// Which operations share each row. The last always has its own.
fn spans(trace: &[Operation]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (index, &operation) in trace.iter().enumerate() {
        let may_fold = trace.len() > MOST_ROWS && index + 1 < trace.len();
        match spans.last_mut() {
            Some(span) if may_fold && Role::of(trace[span.start]) == Role::of(operation) => {
                span.end += 1;
            }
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

fn describe(rules: &Rules, operations: &[Operation]) -> String {
    let first = rules.describe(operations[0]);
    let alike = (operations.iter()).all(|&it| Role::of(it) == Role::of(operations[0]));
    match operations {
        [_] => first,
        _ if !alike => format!("({} more)", operations.len()),
        [_, Operation::Put(last)] => format!("{first} {last}"),
        [.., Operation::Put(last)] => format!("{first} .. {last}"),
        _ => format!("{first} x{}", operations.len()),
    }
}

fn describe_replies(replies: &[Reply], span: &Range<usize>) -> String {
    match replies.get(span.clone()) {
        None => "panic".to_owned(),
        Some([only]) => only.to_string(),
        Some(all @ [first, .., last]) if !all.contains(&Reply::Done) => {
            format!("{first} .. {last}")
        }
        Some(_) => String::new(),
    }
}

/// The items that were put and not handed back, but are in no container: in a field, or lost.
fn in_no_container(trace: &[Operation], replies: &[Reply], board: &Board) -> Vec<Entry> {
    let mut accounted: Vec<Entry> = (board.columns.iter().flatten())
        .map(|&it| it.item().map_or(it, Entry::Item))
        .collect();
    if accounted.contains(&Entry::Wrapped) {
        return Vec::new();
    }
    let mut items = Vec::new();
    for (operation, reply) in trace.iter().zip(replies) {
        match (operation, reply) {
            (&Operation::Put(item), _) => items.push(Entry::Item(item)),
            (Operation::Take, &Reply::Item(Some(item))) => accounted.push(Entry::Item(item)),
            _ => {}
        }
    }
    items.retain(|item| {
        let found = accounted.iter().position(|entry| entry == item);
        found.map(|index| accounted.swap_remove(index)).is_none()
    });
    items
}

/// Entries from the bottom of a stack, or the front of a queue.
fn list(entries: &VecDeque<Entry>) -> String {
    let labels = |range| {
        let labels: Vec<_> = entries.range(range).map(Entry::to_string).collect();
        labels.join(" ")
    };
    match entries.len() {
        len @ ..=MOST_ENTRIES => format!("[{}]", labels(0..len)),
        len => format!("[{} .. {}]", labels(0..2), labels(len - 2..len)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_covers_every_operation_within_the_row_limit() {
        for len in 0..40 {
            let alternate = |index| {
                if index % 3 == 2 {
                    Operation::Take
                } else {
                    Operation::Put(1)
                }
            };
            let trace: Vec<_> = (0..len).map(alternate).collect();
            let spans = spans(&trace);

            assert!(spans.len() <= MOST_ROWS);
            assert!(spans.last().is_none_or(|last| last.len() == 1));
            assert!(spans.into_iter().flatten().eq(0..len));
        }
    }
}
