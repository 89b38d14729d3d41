//! What an interview showed. Its JSON is a promise: fields may be added, and none may go.

use std::time::Duration;

use anyhow::Result;
use kata_catalog::Language;
use kata_grading::{Report, Verdict};
use serde::Serialize;
use similar::TextDiff;

use crate::{Event, Hint, History, Rated, Rating, RustOnly};

/// Finding the shortest diff takes quadratic time. After this long, a longer one will do.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// The scorecard. Times are in seconds, and `at` counts from the start.
#[derive(Serialize)]
pub struct Scorecard {
    format: u32,
    plan: String,
    language: Language,
    rust_only: Vec<RustOnly>,
    /// The same in words.
    changes: Option<String>,
    allowed: u64,
    elapsed: u64,
    finished: bool,
    damaged_lines: usize,
    stages: Vec<StageRow>,
    mistakes: Vec<MistakeRow>,
    hints: Vec<Timed<Hint>>,
    ratings: Vec<RatingRow>,
    quizzes: Vec<Timed<Event>>,
    notes: Vec<Timed<Event>>,
    practise: Vec<Advice>,
    attempts: Vec<AttemptRow>,
}

#[derive(Serialize)]
struct Timed<T> {
    at: u64,
    #[serde(flatten)]
    what: T,
}

#[derive(Serialize)]
struct StageRow {
    kata: String,
    /// `None` if it was not reached.
    seconds: Option<u64>,
    attempts: usize,
    /// From its start to its first pass.
    passed_after: Option<u64>,
}

#[derive(Serialize)]
struct MistakeRow {
    id: String,
    kata: String,
    at: u64,
    mended_after: Option<u64>,
}

#[derive(Serialize)]
struct RatingRow {
    at: u64,
    ask: String,
    #[serde(flatten)]
    rated: Rated,
    missed: Vec<String>,
    model_answer: String,
}

#[derive(Serialize)]
struct Advice {
    kata: String,
    why: String,
}

#[derive(Serialize)]
struct AttemptRow {
    #[serde(flatten)]
    report: Report,
    at: u64,
    stage: usize,
    overtime: bool,
    source: String,
    /// From the text before, as a unified diff's lines.
    diff: Vec<String>,
}

impl Scorecard {
    pub(crate) fn of(history: &History, now: u64) -> Self {
        let mut card = Self {
            format: 1,
            plan: history.plan.title.clone(),
            language: history.plan.language,
            rust_only: history.plan.rust_only.clone(),
            changes: history.plan.changes(),
            allowed: history.plan.minutes * 60,
            elapsed: history.elapsed(now),
            finished: history.is_finished(),
            damaged_lines: history.damaged_lines,
            stages: stages(history, history.elapsed(now)),
            mistakes: mistakes(history),
            hints: Vec::new(),
            ratings: Vec::new(),
            quizzes: Vec::new(),
            notes: Vec::new(),
            practise: Vec::new(),
            attempts: Vec::new(),
        };
        let mut before = "";
        for &(at, ref event) in &history.events {
            match event {
                Event::Opened { source, .. } => before = source,
                Event::Attempted {
                    stage,
                    source,
                    report,
                } => {
                    let (stage, overtime) = (*stage, at > card.allowed);
                    let diff = diff(std::mem::replace(&mut before, source), source);
                    card.attempts.push(AttemptRow {
                        report: *report.clone(),
                        at,
                        stage,
                        overtime,
                        source: source.clone(),
                        diff,
                    });
                }
                Event::Hinted(hint) => card.hints.push(Timed {
                    at,
                    what: hint.clone(),
                }),
                Event::Rated(rated) => card.ratings.extend(rating(history, at, rated)),
                Event::Quizzed { .. } => card.quizzes.push(Timed {
                    at,
                    what: event.clone(),
                }),
                Event::Noted { .. } => card.notes.push(Timed {
                    at,
                    what: event.clone(),
                }),
                Event::Started { .. } | Event::Joined | Event::Skipped { .. } | Event::Finished => {
                }
            }
        }
        card.practise = card.advice(history);
        card
    }

    /// The self-contained page, with its replay.
    pub fn html(&self) -> Result<String> {
        kata_pages::render("scorecard.html", self)
    }

    /// The same as Markdown, without the replay.
    pub fn markdown(&self) -> Result<String> {
        kata_pages::render("scorecard.md", self)
    }

    /// One reason for each kata, the weightiest first.
    fn advice(&self, history: &History) -> Vec<Advice> {
        let mut advice: Vec<Advice> = Vec::new();
        let mut add = |kata: &str, mut why: String| {
            if kata_catalog::find(kata).is_ok_and(|kata| !kata.suits(self.language)) {
                why += " (That kata is in Rust only.)";
            }
            if advice.iter().all(|given| given.kata != kata) {
                advice.push(Advice {
                    kata: kata.to_owned(),
                    why,
                });
            }
        };
        for stage in self
            .stages
            .iter()
            .filter(|stage| stage.passed_after.is_none())
        {
            add(
                &stage.kata,
                if stage.seconds.is_some() {
                    "It was not passed."
                } else {
                    "It was not reached."
                }
                .to_owned(),
            );
        }
        for row in self
            .ratings
            .iter()
            .filter(|row| row.rated.rating != Rating::Strong)
        {
            let question = history
                .plan
                .questions
                .iter()
                .find(|question| question.id == row.rated.question);
            if let Some(kata) = question.and_then(|question| question.practise.as_ref()) {
                add(kata, format!("There was more to say on this: {}", row.ask));
            }
        }
        for mistake in &self.mistakes {
            add(
                &mistake.kata,
                format!("Try it again, without the `{}`.", mistake.id),
            );
        }
        if self.quizzes.iter().any(|quiz| {
            matches!(
                quiz.what,
                Event::Quizzed {
                    is_right: false,
                    ..
                }
            )
        }) {
            add(
                "two-stack-queue",
                "Follow a few traces with `kata trace`.".to_owned(),
            );
        }
        advice
    }
}

fn stages(history: &History, elapsed: u64) -> Vec<StageRow> {
    let opened = |index| {
        history
            .openings()
            .find(|&(_, stage, _)| stage == index)
            .map(|(at, ..)| at)
    };
    let row = |(index, stage): (usize, &crate::Stage)| {
        let attempts: Vec<_> = history
            .attempts()
            .filter(|attempt| attempt.stage == index)
            .collect();
        let since_opening = |at: u64| Some(at.saturating_sub(opened(index)?));
        StageRow {
            kata: stage.kata.clone(),
            seconds: since_opening(opened(index + 1).unwrap_or(elapsed)),
            attempts: attempts.len(),
            passed_after: attempts
                .iter()
                .find(|attempt| attempt.report.passed())
                .and_then(|attempt| since_opening(attempt.at)),
        }
    };
    history.plan.stages.iter().enumerate().map(row).collect()
}

/// A mistake is mended by the first attempt on the same type that runs to a verdict without it.
fn mistakes(history: &History) -> Vec<MistakeRow> {
    let subject = |kata: &str| kata_catalog::find(kata).ok().map(|kata| &kata.type_name);
    let mut rows: Vec<MistakeRow> = Vec::new();
    for attempt in history.attempts() {
        let (report, at) = (attempt.report, attempt.at);
        let mut made = report.mistakes.clone();
        let is_open = |row: &&mut MistakeRow| {
            row.mended_after.is_none() && subject(&row.kata) == subject(&report.kata)
        };
        for row in rows.iter_mut().filter(is_open) {
            if made.contains(&row.id) {
                made.retain(|id| *id != row.id);
            } else if matches!(report.verdict, Verdict::Pass | Verdict::Fail) {
                row.mended_after = Some(at - row.at);
            }
        }
        rows.extend(made.into_iter().map(|id| MistakeRow {
            id,
            kata: report.kata.clone(),
            at,
            mended_after: None,
        }));
    }
    rows
}

fn rating(history: &History, at: u64, rated: &Rated) -> Option<RatingRow> {
    let question = history
        .plan
        .questions
        .iter()
        .find(|question| question.id == rated.question)?;
    Some(RatingRow {
        at,
        ask: question.ask.clone(),
        rated: rated.clone(),
        missed: question
            .points
            .iter()
            .filter(|point| !rated.points.contains(point))
            .cloned()
            .collect(),
        model_answer: question.answer.clone(),
    })
}

fn diff(before: &str, after: &str) -> Vec<String> {
    let [before, after] = [before, after].map(|text| text.replace("\r\n", "\n"));
    let unified = TextDiff::configure()
        .timeout(DIFF_TIME)
        .diff_lines(&before, &after)
        .unified_diff()
        .missing_newline_hint(false)
        .to_string();
    unified.lines().map(String::from).collect()
}
