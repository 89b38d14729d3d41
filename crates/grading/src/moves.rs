//! One trace, drawn move by move in the answer's own containers.

use anyhow::Result;
use kata_catalog::Kata;
use kata_judge::{Board, Effect, Failure, Fault, Halt, Replay, Reply, Rules, Structure, Trace};
use kata_runner::Program;

use crate::drawing::{label, list};
use crate::explain::Explainer;
use crate::grader::try_out;
use crate::{Drawing, Grader, Source, Studied, parse_trace};

/// A longer drawing loses its middle.
const MOST_ROWS: usize = 200;

/// What an answer did on one trace.
#[derive(Clone, Debug)]
pub struct Tracing {
    /// Which trace it is, in a sentence.
    pub introduction: String,
    /// A row for each move, and one for each reply. It stops at the first wrong one.
    pub drawing: Drawing,
    /// How to read the containers.
    pub legend: &'static str,
    /// The moves that were made.
    pub moves: u64,
    /// What the answer printed.
    pub printed: String,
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
                Fault::Panicked(panic) => explainer.panic(&panic),
            });
            Ok(Ok(Tracing {
                introduction: introduction.to_owned(),
                drawing,
                legend: match (kata.rules.leetcode, kata.rules.from) {
                    (Some(_), _) => "Each container is drawn from front to back.",
                    (None, Structure::Stack) => "The top of a stack is on the right.",
                    (None, Structure::Queue) => "The front of a queue is on the left.",
                },
                moves: replay.run.steps.iter().take(len).map(|it| it.moves).sum(),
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
            kata_suites::snapshots()[1].trace.to_vec(),
            "A classic trace with a late arrival, move by move.",
        ),
    })
}

/// The first `len` operations of `replay`, with a row for each move. An operation's reply is in
/// its last row.
fn draw(rules: &Rules, replay: &Replay, len: usize) -> Drawing {
    let mut board = replay.board(0);
    let mut rows = Vec::new();
    for (step, &operation) in replay.trace.iter().enumerate().take(len) {
        let first = rows.len();
        let row = |text: String, board: &Board| {
            let containers = board.0.iter().map(list);
            let cells = [String::new(), text].into_iter().chain(containers);
            cells.chain([String::new()]).collect::<Vec<_>>()
        };
        for effect in replay.effects(step) {
            board.apply(effect);
            if let Some(text) = describe(replay, effect) {
                rows.push(row(text, &board));
            }
        }
        if rows.len() == first {
            rows.push(row(String::new(), &board));
        }
        rows[first][0] = rules.describe(operation);
        if let Some(cell) = rows.last_mut().and_then(|row| row.last_mut()) {
            *cell = reply(replay, step);
        }
    }
    if rows.len() > MOST_ROWS {
        let fold = vec![format!("({} more)", rows.len() - MOST_ROWS)];
        rows.splice(MOST_ROWS / 2..rows.len() - MOST_ROWS / 2, [fold]);
    }
    let headings = ["operation", "move"].into_iter();
    let headings = headings.chain(replay.columns.iter().map(|it| &**it));
    Drawing {
        headings: headings.chain(["reply"]).map(String::from).collect(),
        rows,
        remark: String::new(),
    }
}

fn reply(replay: &Replay, step: usize) -> String {
    let reply = replay.run.steps.get(step).map(|it| it.reply);
    reply.as_ref().map_or("panic".to_owned(), Reply::to_string)
}

pub(crate) fn describe(replay: &Replay, effect: Effect) -> Option<String> {
    let columns = &replay.columns;
    match effect {
        Effect::Pushed(column, _, entry) => {
            Some(format!("{} into {}", label(entry), columns[column]))
        }
        Effect::Popped(column, _, entry) => {
            Some(format!("{} out of {}", label(entry), columns[column]))
        }
        Effect::Discarded(column) => Some(format!("{} dropped", columns[column])),
        Effect::Read { .. } => None,
    }
}
