//! What an interview showed. Its JSON is a promise: fields may be added, and none may go.

mod advice;
mod mistakes;

use std::time::Duration;

use anyhow::Result;
use kata_catalog::Language;
use kata_grading::{Complexity, Report};
use serde::Serialize;
use similar::TextDiff;

use self::advice::Advice;
use self::mistakes::MistakeRow;
use crate::{Clarification, Event, Hint, History, Rated, RustOnly, Test, measured};

/// Finding the shortest diff takes quadratic time. After this long, a longer one will do.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// The scorecard. Times are in seconds, and `at` counts from the start.
#[derive(Serialize)]
pub struct Scorecard {
    format: u32,
    plan: String,
    language: Language,
    is_onsite: bool,
    rust_only: Vec<RustOnly>,
    /// The same in words.
    changes: Option<String>,
    allowed: u64,
    elapsed: u64,
    finished: bool,
    damaged_lines: usize,
    stages: Vec<StageRow>,
    mistakes: Vec<MistakeRow>,
    hints: Vec<Timed<HintRow>>,
    /// The clarifying questions that were asked, and the candidate's own tests.
    clarifications: Vec<Timed<ClarificationRow>>,
    tests: Vec<Timed<Test>>,
    ratings: Vec<RatingRow>,
    quizzes: Vec<Timed<Event>>,
    notes: Vec<Timed<Event>>,
    practise: Vec<Advice>,
    attempts: Vec<AttemptRow>,
    /// The code that a stage was left with, where that was never graded.
    unchecked: Vec<UncheckedRow>,
    /// Both of those, in order.
    replay: Vec<Step>,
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
    /// Whether its last attempt passed.
    ends_passing: bool,
}

#[derive(Serialize)]
struct HintRow {
    #[serde(flatten)]
    hint: Hint,
    /// The number of the attempt that it was about, from 1.
    attempt: Option<usize>,
    /// What it was about, in plain words.
    about: String,
}

#[derive(Serialize)]
struct ClarificationRow {
    stage: usize,
    #[serde(flatten)]
    clarification: Clarification,
}

#[derive(Serialize)]
struct RatingRow {
    at: u64,
    ask: String,
    #[serde(flatten)]
    rated: Rated,
    /// Only a candidate goes through every point, so an interviewer's blank is no miss.
    missed: Vec<String>,
    model_answer: String,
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
    /// The cost that the candidate stated, and the one that was then measured.
    stated: Option<Complexity>,
    measured: Option<Complexity>,
}

#[derive(Serialize)]
struct UncheckedRow {
    at: u64,
    stage: usize,
    source: String,
    diff: Vec<String>,
}

/// An index into the list of that name.
#[derive(Serialize)]
#[serde(tag = "list", content = "index", rename_all = "kebab-case")]
enum Step {
    Attempts(usize),
    Unchecked(usize),
}

impl Scorecard {
    pub(crate) fn of(history: &History, now: u64) -> Self {
        let mut card = Self {
            format: 1,
            plan: history.plan.title.clone(),
            language: history.plan.language,
            is_onsite: history.plan.is_onsite,
            rust_only: history.plan.rust_only.clone(),
            changes: history.plan.changes(),
            allowed: history.plan.minutes * 60,
            elapsed: history.elapsed(now),
            finished: history.is_finished(),
            damaged_lines: history.damaged_lines,
            stages: stages(history, history.elapsed(now)),
            mistakes: mistakes::of(history),
            clarifications: Vec::new(),
            tests: Vec::new(),
            hints: Vec::new(),
            ratings: Vec::new(),
            quizzes: Vec::new(),
            notes: Vec::new(),
            practise: Vec::new(),
            attempts: Vec::new(),
            unchecked: Vec::new(),
            replay: Vec::new(),
        };
        let mut before = "";
        for &(at, ref event) in &history.events {
            match event {
                Event::Opened { source, .. } => before = source,
                Event::Attempted {
                    stage,
                    source,
                    report,
                    stated,
                } => {
                    let kata = history.plan.stages.get(*stage);
                    let kata = kata.and_then(|stage| history.plan.kata(stage).ok());
                    card.replay.push(Step::Attempts(card.attempts.len()));
                    let (stage, overtime) = (*stage, at > card.allowed);
                    let diff = diff(std::mem::replace(&mut before, source), source);
                    card.attempts.push(AttemptRow {
                        report: *report.clone(),
                        at,
                        stage,
                        overtime,
                        source: source.clone(),
                        diff,
                        stated: *stated,
                        measured: kata.and_then(|kata| measured(kata, report)),
                    });
                }
                Event::Left { stage, source } => {
                    card.replay.push(Step::Unchecked(card.unchecked.len()));
                    card.unchecked.push(UncheckedRow {
                        at,
                        stage: *stage,
                        source: source.clone(),
                        diff: diff(std::mem::replace(&mut before, source), source),
                    });
                }
                Event::Hinted(hint) => {
                    let what = card.hint_row(hint);
                    card.hints.push(Timed { at, what });
                }
                &Event::Clarified { stage, index } => {
                    let asked = history.plan.stages.get(stage);
                    let asked = asked.and_then(|stage| stage.clarifications.get(index));
                    card.clarifications
                        .extend(asked.cloned().map(|clarification| Timed {
                            at,
                            what: ClarificationRow {
                                stage,
                                clarification,
                            },
                        }));
                }
                Event::Tested(test) => card.tests.push(Timed {
                    at,
                    what: test.clone(),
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

    /// The row for a hint that was given after all the attempts so far.
    fn hint_row(&self, hint: &Hint) -> HintRow {
        let latest = self.attempts.last().filter(|it| it.stage == hint.stage);
        let about = match latest.map(|attempt| &attempt.report) {
            None => "How to begin.",
            Some(report) if report.passed() => "What an interviewer would ask next.",
            Some(report) => &report.lesson,
        };
        HintRow {
            hint: hint.clone(),
            attempt: latest.map(|_| self.attempts.len()),
            about: about.to_owned(),
        }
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
            ends_passing: attempts.last().is_some_and(|last| last.report.passed()),
            passed_after: attempts
                .iter()
                .find(|attempt| attempt.report.passed())
                .and_then(|attempt| since_opening(attempt.at)),
        }
    };
    history.plan.stages.iter().enumerate().map(row).collect()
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
            .filter(|point| rated.self_rated && !rated.points.contains(point))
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
