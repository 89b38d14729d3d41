//! The mistakes that were made, and the evidence that each was mended.

use std::iter;

use kata_catalog::{Class, Kata};
use kata_grading::Verdict;
use serde::Serialize;

use crate::{Attempt, History};

#[derive(Serialize)]
pub(super) struct MistakeRow {
    pub(super) id: String,
    /// What it means, in a sentence.
    pub(super) lesson: String,
    pub(super) kata: String,
    pub(super) stage: usize,
    at: u64,
    /// The number of the attempt that first showed it, from 1.
    attempt: usize,
    /// The time until an attempt showed it to be gone, and that attempt's number.
    mended_after: Option<u64>,
    mended_in_attempt: Option<usize>,
}

pub(super) fn of(history: &History) -> Vec<MistakeRow> {
    let kata_of = |stage: usize| history.plan.kata(history.plan.stages.get(stage)?).ok();
    let mut rows: Vec<MistakeRow> = Vec::new();
    for (attempt, number) in history.attempts().zip(1..) {
        let (report, kata) = (attempt.report, kata_of(attempt.stage));
        let mut made = report.mistakes.clone();
        // A kata asks for all that the katas before it did.
        let covers = |name: &str| {
            name == report.kata
                || iter::successors(kata, |kata| kata.previous()).any(|kata| kata.name == name)
        };
        let open = rows.iter_mut().filter(|row| row.mended_after.is_none());
        for row in open.filter(|row| covers(&row.kata)) {
            if made.contains(&row.id) {
                made.retain(|id| *id != row.id);
            } else if shows_gone(&attempt, kata, &row.id) {
                (row.mended_after, row.mended_in_attempt) =
                    (Some(attempt.at - row.at), Some(number));
            }
        }
        rows.extend(made.into_iter().map(|id| {
            MistakeRow {
                lesson: kata
                    .and_then(|kata| Some(kata.word(&kata.mistake(&id)?.lesson)))
                    .unwrap_or_else(|| report.lesson.clone()),
                id,
                kata: report.kata.clone(),
                stage: attempt.stage,
                at: attempt.at,
                attempt: number,
                mended_after: None,
                mended_in_attempt: None,
            }
        }));
    }
    rows
}

/// A report names only the first fault that it meets, so the lack of a name shows nothing. A pass
/// does. So does a verdict of too slow, for any mistake that is not about cost.
fn shows_gone(Attempt { report, .. }: &Attempt<'_>, kata: Option<&Kata>, id: &str) -> bool {
    let is_only_slow = report.verdict == Verdict::Fail && report.slow;
    report.passed() || (is_only_slow && kata.is_some_and(|kata| !kata.classes_as(id, Class::Slow)))
}
