//! Laying a trace out as a table, folded to fit on a screen.

use std::collections::VecDeque;
use std::ops::Range;

use kata_judge::{Board, Entry, Operation, Replay, Reply, Role, Rules};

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
    let spans = spans(&replay.trace);
    let replies: Vec<Reply> = replay.run.replies().collect();
    for span in &spans {
        let operations = describe(rules, &replay.trace[span.clone()]);
        drawing
            .rows
            .push(vec![operations, describe_replies(&replies, span)]);
    }
    // With nothing recorded, empty containers would be a guess.
    if replay.calls.is_empty() {
        return drawing;
    }

    drawing.headings.extend(replay.columns.iter().cloned());
    let mut strays = Vec::new();
    for (span, row) in spans.iter().zip(&mut drawing.rows) {
        let board = replay.board(span.end);
        row.extend(board.0.iter().map(list));
        strays.push(in_no_container(&replay.trace[..span.end], &replies, &board));
    }
    if strays.iter().any(|items| !items.is_empty()) {
        drawing.headings.push("elsewhere".to_owned());
        for (items, row) in strays.into_iter().zip(&mut drawing.rows) {
            row.push(list(&items.into()).trim_matches(['[', ']']).to_owned());
        }
    }
    drawing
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
    let mut accounted: Vec<Entry> = board.0.iter().flatten().copied().collect();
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
pub(crate) fn list(entries: &VecDeque<Entry>) -> String {
    let labels = |range| {
        let labels: Vec<_> = entries.range(range).copied().map(label).collect();
        labels.join(" ")
    };
    match entries.len() {
        len @ ..=MOST_ENTRIES => format!("[{}]", labels(0..len)),
        len => format!("[{} .. {}]", labels(0..2), labels(len - 2..len)),
    }
}

pub(crate) fn label(entry: Entry) -> String {
    match entry {
        Entry::Item(item) => item.to_string(),
        Entry::Wrapped | Entry::Other => "?".to_owned(),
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
