//! Where an interview stands, worked out from its log.

use anyhow::Result;
use kata_catalog::Kata;
use kata_grading::{Complexity, Report, Verdict};
use kata_pages::minutes_and_seconds;

use crate::log::Entry;
use crate::{Clarification, Event, Hint, Plan, Question, Stage, Test};

/// All that has happened. Times are in seconds from the start.
pub struct History {
    /// The plan.
    pub plan: Plan,
    /// How many lines of the log could not be read.
    pub(crate) damaged_lines: usize,
    pub(crate) started_at: u64,
    pub(crate) events: Vec<(u64, Event)>,
}

/// One graded answer.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// When.
    pub at: u64,
    /// The index of its stage.
    pub stage: usize,
    /// Its text.
    pub source: &'a str,
    /// Its report, with the diagnosis.
    pub report: &'a Report,
    /// The cost that the candidate stated before they saw it.
    pub stated: Option<Complexity>,
}

impl History {
    /// `None` if the interview has not started.
    pub(crate) fn of(entries: Vec<Entry>, damaged_lines: usize) -> Option<Self> {
        let (started_at, plan) = entries.iter().find_map(|entry| match &entry.event {
            Event::Started { plan } if !plan.stages.is_empty() => Some((entry.at, plan.clone())),
            _ => None,
        })?;
        let mut latest = 0;
        // A clock that was set back does not make time run backwards.
        let timed = |entry: Entry| {
            latest = entry.at.saturating_sub(started_at).max(latest);
            (latest, entry.event)
        };
        Some(Self {
            plan,
            damaged_lines,
            started_at,
            events: entries.into_iter().map(timed).collect(),
        })
    }

    /// The index of the current stage.
    pub fn stage_index(&self) -> usize {
        let last = self.openings().last().map_or(0, |(_, stage, _)| stage);
        last.min(self.plan.stages.len() - 1)
    }

    /// The current stage.
    pub fn stage(&self) -> &Stage {
        &self.plan.stages[self.stage_index()]
    }

    /// Its kata, in the interview's language.
    pub fn kata(&self) -> Result<&'static Kata> {
        self.plan.kata(self.stage())
    }

    /// When each stage began, and with what text.
    pub(crate) fn openings(&self) -> impl Iterator<Item = (u64, usize, &str)> {
        self.events.iter().filter_map(|(at, event)| match event {
            Event::Opened { stage, source } => Some((*at, *stage, &**source)),
            _ => None,
        })
    }

    /// Every attempt, in order.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt<'_>> {
        self.events.iter().filter_map(|(at, event)| match event {
            Event::Attempted {
                stage,
                source,
                report,
                stated,
            } => Some(Attempt {
                at: *at,
                stage: *stage,
                source,
                report,
                stated: *stated,
            }),
            _ => None,
        })
    }

    /// The latest attempt at the current stage.
    pub fn latest(&self) -> Option<Attempt<'_>> {
        let stage = self.stage_index();
        self.attempts()
            .filter(|attempt| attempt.stage == stage)
            .last()
    }

    /// Whether the log has `source` already, as the latest attempt or as what the stage began with.
    pub fn is_latest(&self, source: &str) -> bool {
        let opening = || self.openings().last().map(|(.., source)| source);
        self.latest().map(|attempt| attempt.source).or_else(opening) == Some(source)
    }

    /// The last text of the answer that the log has.
    pub(crate) fn last_source(&self) -> Option<&str> {
        self.events.iter().rev().find_map(|(_, event)| match event {
            Event::Opened { source, .. }
            | Event::Attempted { source, .. }
            | Event::Left { source, .. }
            | Event::Tested(Test { source, .. }) => Some(&**source),
            _ => None,
        })
    }

    /// The current stage's clarifying questions, each with whether it has been asked.
    pub fn clarifications(&self) -> impl Iterator<Item = (&Clarification, bool)> {
        let was_asked = |wanted| {
            self.events.iter().any(|(_, event)| {
                matches!(*event, Event::Clarified { stage, index } if (stage, index) == wanted)
            })
        };
        let numbered = self.stage().clarifications.iter().enumerate();
        numbered.map(move |(index, own)| (own, was_asked((self.stage_index(), index))))
    }

    /// Whether the interview has been finished.
    pub fn is_finished(&self) -> bool {
        self.finished_at().is_some()
    }

    pub(crate) fn finished_at(&self) -> Option<u64> {
        self.events
            .iter()
            .find(|(_, event)| matches!(event, Event::Finished))
            .map(|&(at, _)| at)
    }

    /// Whether an interviewer has joined.
    pub fn has_partner(&self) -> bool {
        self.events
            .iter()
            .any(|(_, event)| matches!(event, Event::Joined))
    }

    /// The time on the clock, when the seconds since 1970 are `now`.
    pub fn elapsed(&self, now: u64) -> u64 {
        let latest = self.events.last().map_or(0, |&(at, _)| at);
        self.finished_at()
            .unwrap_or(now.saturating_sub(self.started_at).max(latest))
    }

    /// The time left, in words.
    pub fn time_left(&self, now: u64) -> String {
        let (elapsed, allowed) = (self.elapsed(now), self.plan.minutes * 60);
        let time = minutes_and_seconds(elapsed.abs_diff(allowed));
        if self.is_finished() {
            format!("finished in {}", minutes_and_seconds(elapsed))
        } else if elapsed < allowed {
            format!("{time} left")
        } else {
            format!("time is up: {time} over")
        }
    }

    /// Every hint that has been given, in order.
    pub(crate) fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.events.iter().filter_map(|(_, event)| match event {
            Event::Hinted(hint) => Some(hint),
            _ => None,
        })
    }

    /// The hint that was given last, unless there has been an attempt or a new stage since.
    pub fn fresh_hint(&self) -> Option<&Hint> {
        self.events
            .iter()
            .rev()
            .find_map(|(_, event)| match event {
                Event::Hinted(hint) => Some(Some(hint)),
                Event::Attempted { .. } | Event::Opened { .. } => Some(None),
                _ => None,
            })?
    }

    /// The hint to give next. The last on a topic is repeated.
    pub fn next_hint(&self) -> Result<Hint> {
        let stage = self.stage_index();
        let kata = self.kata()?;
        let mut untried = Report::new(kata.name, Verdict::Todo, "");
        if let Some(before) = stage.checked_sub(1).filter(|_| kata.previous().is_some()) {
            let methods = self
                .plan
                .kata(&self.plan.stages[before])?
                .rules
                .methods
                .own();
            untried.finished = methods.map(|method| method.name.clone()).collect();
        }
        let report = self.latest().map_or(&untried, |check| check.report);
        let mut hints = report.hints_from_scratch(kata)?;
        let is_alike = |hint: &&Hint| hint.stage == stage && hints.steps.contains(&hint.text);
        let given = self.hints().filter(is_alike).count();
        let number = hints.steps.len().min(given + 1);
        Ok(Hint {
            stage,
            number,
            text: hints.steps.swap_remove(number - 1),
            topic: hints.topic,
        })
    }

    /// The question to ask next: about a mistake that was made, then about the latest stage that is
    /// over, then about one that was for Rust only, then any other.
    /// Alone, a mistake must be mended first, or the question would name it.
    pub fn next_question(&self) -> Option<&Question> {
        let present = self
            .latest()
            .map_or(&[][..], |attempt| &attempt.report.mistakes);
        let mistakes = self.attempts().flat_map(|attempt| &attempt.report.mistakes);
        let mistakes = mistakes.filter(|mistake| self.has_partner() || !present.contains(mistake));
        let over = self.stages_over();

        let open = self
            .plan
            .questions
            .iter()
            .filter(|question| !self.was_asked(question));
        let unset = self.plan.rust_only.iter().rev();
        let unset = unset.filter(|stage| stage.after <= over.len());
        let mut causes = mistakes
            .chain(over.iter().rev().map(|stage| &stage.kata))
            .chain(unset.map(|stage| &stage.kata));
        let prompted =
            causes.find_map(|cause| open.clone().find(|question| question.after.contains(cause)));
        prompted.or_else(|| {
            open.clone()
                .find(|question| question.after.is_empty() && !over.is_empty())
        })
    }

    /// The stages that have been passed or left.
    pub(crate) fn stages_over(&self) -> &[Stage] {
        let index = self.stage_index();
        let is_passed = self
            .attempts()
            .any(|attempt| attempt.stage == index && attempt.report.passed());
        &self.plan.stages[..index + usize::from(is_passed)]
    }

    fn was_asked(&self, question: &Question) -> bool {
        self.events.iter().any(|(_, event)| match event {
            Event::Rated(rated) => rated.question == question.id,
            Event::Skipped { question: id } => *id == question.id,
            _ => false,
        })
    }
}
