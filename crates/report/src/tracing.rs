//! One trace, drawn move by move in the answer's own containers.

use kata_judge::{Fault, Replay, Rules, Showing};

use crate::{Drawing, Explainer, containers, drawing};

/// A longer drawing loses its middle.
const MOST_ROWS: usize = 200;

/// What an answer did on one trace.
#[derive(Clone, Debug)]
pub struct Tracing {
    /// Which trace it is, in a sentence.
    pub introduction: String,
    /// A row for each move, and one for each reply. It stops at the first wrong one.
    pub drawing: Drawing,
    /// What it comes to, and how to read the containers.
    pub summary: String,
    /// What the answer printed.
    pub printed: String,
}

/// Where a trace came from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// The learner typed it.
    Typed,
    /// It is the answer's counterexample.
    Counterexample,
    /// It is from the kata's checklist.
    Classic,
}

impl Explainer<'_> {
    /// Draws what the judge has recorded.
    pub fn tracing(&self, showing: Showing, origin: Origin) -> Tracing {
        let (
            rules,
            Showing {
                replay,
                failure,
                printed,
            },
        ) = (&self.kata.rules, showing);
        let len = (failure.as_ref()).map_or(replay.trace.len(), |failure| failure.trace().len());
        let mut drawing = draw(rules, &replay, len);
        drawing.remark = failure.map_or(String::new(), |failure| {
            match (failure.fault, failure.expected) {
                (Fault::Raised(raised), _) => self.panic(&raised),
                (Fault::WrongReply(_), Some(expected)) => format!("expected {expected}"),
                _ => "no order of the operations gives these replies".to_owned(),
            }
        });
        let returns = replay.run.returns.iter().take(len);
        let moves: u64 = returns.map(|returned| returned.moves).sum();
        let which = match origin {
            Origin::Typed => "Your trace",
            Origin::Counterexample => "The trace that breaks your answer",
            Origin::Classic => "A classic trace",
        };
        Tracing {
            introduction: format!("{which}, move by move."),
            drawing,
            summary: format!("Moves in all: {moves}. {}", containers::legend(rules)),
            printed,
        }
    }
}

/// The first `len` calls of `replay`, with a row for each move. A call's reply is in its last row.
fn draw(rules: &Rules, replay: &Replay, len: usize) -> Drawing {
    let mut board = replay.board(0);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for stretch in replay.stretches(len) {
        let mut moves = Vec::new();
        for change in stretch.changes {
            board.apply(change.effect);
            let text = containers::describe(rules, replay, change.effect);
            moves.extend(text.map(|text| (text, containers::cells(replay, &board))));
        }
        // Holders may have been dropped since the last move.
        let last = moves.pop().map_or(String::new(), |(text, _)| text);
        moves.push((last, containers::cells(replay, &board)));

        let first = rows.len();
        let row = |(text, cells)| [vec![String::new(), text], cells].concat();
        rows.extend(moves.into_iter().map(row));
        rows[first][0] = drawing::label(rules, replay, stretch.call);
        let last = rows.len() - 1;
        rows[last].push(drawing::outcome(replay, stretch));
    }
    if rows.len() > MOST_ROWS {
        let fold = vec![format!("({} more)", rows.len() - MOST_ROWS)];
        rows.splice(MOST_ROWS / 2..rows.len() - MOST_ROWS / 2, [fold]);
    }
    let mut headings = vec!["operation".to_owned(), "move".to_owned()];
    headings.extend(containers::headings(rules, replay));
    headings.push("reply".to_owned());
    Drawing {
        headings,
        rows,
        ..Drawing::default()
    }
}
