//! One trace, drawn move by move in the answer's own containers.

use kata_judge::{Call, Effect, Fault, Replay, Reply, Showing, Stretch};

use crate::terms::Terms;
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
    /// It shows a container being used as it may not be.
    Misuse,
    /// It is the workload on which the answer is too slow.
    Costly,
    /// It is from the kata's checklist.
    Classic,
}

impl Explainer<'_> {
    /// The replies that the judge has recorded, with nothing of what it expected.
    pub fn bare_replies(
        &self,
        Showing {
            replay, printed, ..
        }: Showing,
    ) -> Tracing {
        let raised = replay.run.raised.as_ref();
        Tracing {
            introduction: "Your test.".to_owned(),
            drawing: Drawing {
                remark: raised.map_or(String::new(), |raised| self.panic(raised)),
                ..replies(&self.terms(), &replay, replay.trace.len())
            },
            summary: "Are those the replies that you meant?".to_owned(),
            printed,
        }
    }

    /// Draws what the judge has recorded.
    pub fn tracing(&self, showing: Showing, origin: Origin) -> Tracing {
        let Showing {
            replay,
            failure,
            printed,
        } = showing;
        let (rules, terms) = (&self.kata.rules, &self.terms());
        let len = (failure.as_ref()).map_or(replay.trace.len(), |failure| failure.trace().len());
        let has_too_many_moves = replay.changes().is_empty() && replay.run.moves() > 0;
        let has_no_containers = rules.containers.is_none() && replay.changes().is_empty();
        let (mut drawing, pace) = match has_too_many_moves {
            false if has_no_containers => (replies(terms, &replay, len), "call by call"),
            true => (
                outline(terms, &replay, len),
                "call by call, as its moves are too many to draw",
            ),
            false => (draw(terms, &replay, len), "move by move"),
        };
        drawing.remark = failure.map_or(String::new(), |failure| {
            match (failure.fault, failure.expected) {
                (Fault::Raised(raised), _) => self.panic(&raised),
                (Fault::WrongReply(_), Some(expected)) => {
                    format!("expected {}", terms.reply(expected))
                }
                _ => "no order of the operations gives these replies".to_owned(),
            }
        });
        let returns = replay.run.returns.iter().take(len);
        let moves: u64 = returns.map(|returned| returned.moves).sum();
        let effects = (0..len).flat_map(|call| replay.effects(call));
        let drawn =
            effects.filter(|effect| matches!(effect, Effect::Pushed(..) | Effect::Popped(..)));
        let are_drawn = rules.has_standard_containers() && !has_too_many_moves;
        let undrawn = match moves.saturating_sub(drawn.count() as u64) {
            undrawn @ 1.. if are_drawn => {
                format!(", with {undrawn} not drawn, such as an iteration makes")
            }
            _ => String::new(),
        };
        let which = match origin {
            Origin::Typed => "Your trace",
            Origin::Counterexample => "The trace that breaks your answer",
            Origin::Misuse => "A trace on which your answer breaks the rule",
            Origin::Costly => "Your costliest workload, at a small size",
            Origin::Classic => "A classic trace",
        };
        Tracing {
            introduction: format!("{which}, {pace}."),
            drawing,
            summary: match has_no_containers {
                true => "This kata has no containers to draw.".to_owned(),
                false => format!(
                    "Moves in all: {moves}{undrawn}. {}",
                    containers::legend(rules)
                ),
            },
            printed,
        }
    }
}

/// The first `len` calls of `replay`, with a row for each move. A call's reply is in its last row.
fn draw(terms: &Terms, replay: &Replay, len: usize) -> Drawing {
    let rules = &terms.rules;
    let mut board = replay.board(0);
    let mut rows: Vec<Vec<String>> = Vec::new();
    let replies: Vec<Reply> = replay.run.replies().collect();
    let can_be_missed = rules.model.is_some() && !containers::has_holders(replay);
    let mut strays = Vec::new();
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
        rows[last].push(drawing::outcome(terms, replay, stretch));

        let is_folded = (MOST_ROWS / 2..len.saturating_sub(MOST_ROWS / 2)).contains(&stretch.call);
        if can_be_missed && stretch.is_last && !is_folded {
            let so_far = &replay.trace[..=stretch.call];
            strays.push((
                last,
                drawing::in_no_container(rules, so_far, &replies, &board),
            ));
        }
    }
    let mut headings = containers::headings(rules, replay);
    let has_threads = replay.trace.iter().any(Call::is_scheduling);
    if !has_threads && strays.iter().any(|(_, items)| !items.is_empty()) {
        let column = 2 + headings.len();
        headings.push("elsewhere".to_owned());
        for row in &mut rows {
            row.insert(column, String::new());
        }
        for (row, items) in strays {
            rows[row][column] = containers::list(&items);
        }
    }
    table([vec!["move".to_owned()], headings].concat(), rows)
}

/// The first `len` calls of a replay whose moves were not kept, with a row for each call.
fn outline(terms: &Terms, replay: &Replay, len: usize) -> Drawing {
    let rules = &terms.rules;
    let mut headings = containers::headings(rules, replay);
    headings.truncate(replay.columns);
    let row = |stretch: Stretch<'_>| {
        let returned = replay.run.returns.get(stretch.call);
        let moves = returned.map_or(String::new(), |returned| returned.moves.to_string());
        let board = replay.outline(stretch.call);
        let mut cells = board.map_or(Vec::new(), |board| containers::cells(replay, &board));
        cells.resize(headings.len(), String::new());
        let label = drawing::label(rules, replay, stretch.call);
        [
            vec![label, moves],
            cells,
            vec![drawing::outcome(terms, replay, stretch)],
        ]
        .concat()
    };
    let rows = replay.stretches(len).into_iter().map(row).collect();
    table([vec!["moves".to_owned()], headings].concat(), rows)
}

/// The first `len` calls of a replay, with only their replies.
fn replies(terms: &Terms, replay: &Replay, len: usize) -> Drawing {
    let rules = &terms.rules;
    let row = |stretch: Stretch<'_>| {
        vec![
            drawing::label(rules, replay, stretch.call),
            drawing::outcome(terms, replay, stretch),
        ]
    };
    table(
        Vec::new(),
        replay.stretches(len).into_iter().map(row).collect(),
    )
}

fn table(between: Vec<String>, mut rows: Vec<Vec<String>>) -> Drawing {
    if rows.len() > MOST_ROWS {
        let fold = vec![format!("({} more)", rows.len() - MOST_ROWS)];
        rows.splice(MOST_ROWS / 2..rows.len() - MOST_ROWS / 2, [fold]);
    }
    let mut headings = vec!["operation".to_owned()];
    headings.extend(between);
    headings.push("reply".to_owned());
    Drawing {
        headings,
        rows,
        ..Drawing::default()
    }
}
