//! One trace, drawn move by move in the answer's own containers.

use anyhow::{Error, Result};
use kata_catalog::Kata;
use kata_judge::{Effect, Failure, Fault, Halt, Kind, Replay, Rules, Trace, TwistName};
use kata_languages::rust::Program;

use crate::explain::Explainer;
use crate::grader::try_out;
use crate::{Drawing, Grader, Source, Studied, drawing, leetcode, written};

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

/// The trace that `text` spells, in our notation or in LeetCode's.
pub fn parse_trace(kata: &Kata, text: &str) -> Result<Trace> {
    let translated = text
        .find('[')
        .map(|start| leetcode::translate(kata, &text[start..]));
    let translated = translated.transpose()?;
    kata_judge::parse_trace(&kata.rules, translated.as_deref().unwrap_or(text)).map_err(Error::msg)
}

impl Grader {
    /// Draws `trace`. Given none, it draws the answer's counterexample, or else a classic trace.
    pub fn trace(
        &self,
        kata: &Kata,
        source: &Source,
        trace: Option<Trace>,
    ) -> Result<Studied<Tracing>> {
        let studied = self.study(kata, source, |explainer, program| {
            if kata.rules.twist == Some(TwistName::Written) {
                return written::trace(explainer, program, trace);
            }
            let (trace, introduction) = match trace {
                Some(trace) => (trace, "Your trace, move by move."),
                None => choose(explainer, program)?,
            };
            // Without printing, a hang or a crash can be placed in its operation.
            Replay::record(&kata.rules, program, &trace, false)?;
            let replay = Replay::record(&kata.rules, program, &trace, true)?;
            let failure = Failure::of(&kata.rules, &trace, &replay.run);
            if let Some(todo) = failure.as_ref().filter(|failure| failure.is_todo()) {
                return Ok(Err(explainer.unfinished(todo).into()));
            }
            let len = failure.as_ref().map_or(trace.len(), |it| it.trace().len());
            let mut drawing = draw(&kata.rules, &replay, len);
            drawing.remark = failure.map_or(String::new(), |failure| match failure.fault {
                Fault::WrongReply { expected, .. } => format!("expected {expected}"),
                Fault::Tangled => "no order of the operations gives these replies".to_owned(),
                Fault::Panicked(panic) => explainer.panic(&panic),
            });
            let moves: u64 = replay.run.steps.iter().take(len).map(|it| it.moves).sum();
            Ok(Ok(Tracing {
                introduction: introduction.to_owned(),
                drawing,
                summary: format!("Moves in all: {moves}. {}", legend(&kata.rules)),
                printed: program.printed().to_owned(),
            }))
        })?;
        Ok(studied.flatten())
    }
}

fn choose(explainer: &Explainer<'_>, program: &mut Program) -> Result<(Trace, &'static str), Halt> {
    let counterexample = try_out(explainer, program)?.counterexample.join(", ");
    Ok(match parse_trace(explainer.kata, &counterexample) {
        Ok(trace) => (trace, "The trace that breaks your answer, move by move."),
        Err(_) => (
            kata_suites::snapshots(&explainer.kata.rules)
                .pop()
                .map_or(Vec::new(), |it| it.trace),
            "A classic trace, move by move.",
        ),
    })
}

fn legend(rules: &Rules) -> &'static str {
    match rules.from {
        _ if rules.leetcode.is_some() => "Each container is drawn from front to back.",
        Kind::Stack => "The top of a stack is on the right.",
        Kind::Queue => "The front of a queue is on the left.",
        Kind::Slots => "`_` is an empty slot.",
        Kind::Node => "Each node leads to the one on its right. `_` has no item.",
        Kind::List => "The top of a list is on the left. `~` is a suspension.",
    }
}

/// The first `len` operations of `replay`, with a row for each move. An operation's reply is in
/// its last row.
fn draw(rules: &Rules, replay: &Replay, len: usize) -> Drawing {
    let mut board = replay.board(0);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for stretch in replay.stretches(len) {
        let first = rows.len();
        let mut texts = Vec::new();
        for call in stretch.calls {
            board.apply(call.effect);
            texts.extend(
                describe(replay, call.effect).map(|it| (it, drawing::containers(replay, &board))),
            );
        }
        // Cells may have been dropped since the last move.
        let last = texts.pop().map_or(String::new(), |(text, _)| text);
        texts.push((last, drawing::containers(replay, &board)));
        rows.extend(
            texts
                .into_iter()
                .map(|(text, cells)| [vec![String::new(), text], cells].concat()),
        );
        rows[first][0] = drawing::label(rules, replay, stretch.step);
        let last = rows.len() - 1;
        rows[last].push(drawing::outcome(replay, stretch));
    }
    if rows.len() > MOST_ROWS {
        let fold = vec![format!("({} more)", rows.len() - MOST_ROWS)];
        rows.splice(MOST_ROWS / 2..rows.len() - MOST_ROWS / 2, [fold]);
    }
    let mut headings = vec!["operation".to_owned(), "move".to_owned()];
    headings.extend(drawing::headings(rules, replay).chain(["reply".to_owned()]));
    Drawing {
        headings,
        rows,
        remark: String::new(),
    }
}

pub(crate) fn describe(replay: &Replay, effect: Effect) -> Option<String> {
    let columns = &replay.columns;
    match effect {
        Effect::Pushed(column, _, entry) => Some(format!("{entry} into {}", columns[column])),
        Effect::Popped(column, _, entry) => Some(format!("{entry} out of {}", columns[column])),
        Effect::Discarded(column) => Some(format!("{} dropped", columns[column])),
        Effect::Told(note) => {
            Some(replay.run.outcome.notes[note].text.clone()).filter(|it| !it.is_empty())
        }
        Effect::Read { .. } => None,
    }
}
