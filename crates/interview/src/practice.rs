//! What interviews and drills share: the learner's record of practice, and the questions that it
//! makes due.

use anyhow::Result;
use kata_catalog::Kata;

use kata_workspace::{Outcome, Practice, Progress, Subject, Workspace, aim, is_a_mistake, now};

use crate::quiz::TWO_STACK_QUEUES;
use crate::{Event, History, Interview, Question, Quiz, Rating, bank};

/// A question of either kind.
#[derive(Clone, Debug)]
pub enum Asked {
    /// One that is answered in words.
    Spoken(Question),
    /// One on a trace.
    Trace(Quiz),
}

/// The question that has been due for longest. Of those that are new, one on `latest` comes first.
pub fn question_due(workspace: &Workspace, latest: &Kata) -> Result<Option<Asked>> {
    let (progress, now) = (workspace.progress()?, now());
    let is_known = |name: &str| progress.last_done(name).is_some();
    let mut questions = bank::read(None, &[], workspace.language())?;
    // One that is only about a mistake speaks of an attempt that may never have been made.
    questions.retain(|question| question.after.iter().any(|cause| is_known(cause)));
    questions.sort_by_key(|question| question.after.iter().all(|cause| cause != latest.name));

    let spoken = |question: Question| {
        (
            Subject::Question(question.id.clone()),
            Asked::Spoken(question),
        )
    };
    let mut all: Vec<_> = questions.into_iter().map(spoken).collect();
    if TWO_STACK_QUEUES.into_iter().any(is_known) {
        let quiz = Asked::Trace(Quiz::generate(now % 3, now));
        all.insert(all.len().min(1), (Subject::Traces, quiz));
    }
    let due_at = |(subject, asked)| match progress.schedule(&subject).due_at {
        0 => (now, asked),
        due_at => (due_at, asked),
    };
    let due = all.into_iter().map(due_at).filter(|&(at, _)| at <= now);
    Ok(due.min_by_key(|&(at, _)| at).map(|(_, asked)| asked))
}

impl Event {
    /// The practice that it amounts to, if it is the answer to a question.
    pub fn as_practice(&self) -> Option<Practice> {
        let (subject, is_right) = match self {
            Self::Rated(rated) => (
                Subject::Question(rated.question.clone()),
                rated.rating == Rating::Strong,
            ),
            &Self::Quizzed { is_right, .. } => (Subject::Traces, is_right),
            _ => return None,
        };
        Some(Practice {
            subject,
            outcome: if is_right {
                Outcome::Clean
            } else {
                Outcome::Mistaken
            },
            seconds: None,
        })
    }
}

impl Interview {
    /// Adds a finished interview to the record of the workspace that it is in, if it is in one.
    /// Doing that again adds only what is new.
    pub fn feed_the_workspace(&self) -> Result<()> {
        let history = self.history()?;
        match Workspace::near(&self.folder).filter(|_| history.is_finished()) {
            Some(workspace) => workspace.record(|progress| history.add_to(progress)),
            None => Ok(()),
        }
    }
}

impl History {
    pub(crate) fn add_to(&self, progress: &mut Progress) {
        for (at, event) in &self.events {
            if let Some(practice) = event.as_practice() {
                progress.practise(self.started_at + at, practice);
            }
        }
        for (at, stage, _) in self.openings() {
            if let Some(practice) = self.practice_in(stage, at, progress) {
                progress.practise(self.started_at + at, practice);
            }
        }
    }

    /// How the stage with this `index` went, which began at `opened`.
    fn practice_in(&self, index: usize, opened: u64, progress: &Progress) -> Option<Practice> {
        let stage = self.plan.stages.get(index)?;
        // A kata from a folder may go by another name in the workspace.
        let kata = self.plan.kata(stage).ok().filter(|kata| kata.is_built_in)?;
        let attempts: Vec<_> = self.attempts().filter(|it| it.stage == index).collect();
        let pass = attempts.iter().find(|attempt| attempt.report.passed());
        let seconds = pass.map(|attempt| attempt.at.saturating_sub(opened));

        let during = self.started_at..=self.started_at + pass.map_or(0, |pass| pass.at);
        let was_revealed = progress.reveals(kata).any(|at| during.contains(&at));
        let outcome = match seconds {
            Some(_) if was_revealed => Outcome::Revealed,
            None => Outcome::Unfinished,
            Some(_) if self.hints().any(|hint| hint.helped_with(index)) => Outcome::Hinted,
            Some(_) if attempts.iter().any(|it| is_a_mistake(it.report)) => Outcome::Mistaken,
            Some(seconds) if seconds > aim(kata) => Outcome::Slow,
            Some(_) => Outcome::Clean,
        };
        Some(Practice {
            subject: Subject::Kata(stage.kata.clone()),
            outcome,
            // Elsewhere some of the code is given, or could be written ahead.
            seconds: seconds.filter(|_| self.plan.is_onsite && index == 0 && !was_revealed),
        })
    }
}
