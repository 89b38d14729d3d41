//! What to practise next, from everything that went less than well.

use kata_pages::minutes_and_seconds;
use kata_workspace::is_a_mistake;
use serde::Serialize;

use super::{Scorecard, StageRow};
use crate::{Event, History, Rating};

#[derive(Serialize)]
pub(super) struct Advice {
    kata: String,
    why: String,
}

impl Scorecard {
    /// One entry for each kata, with all the reasons for it. A stage that did not pass comes first.
    pub(super) fn advice(&self, history: &History) -> Vec<Advice> {
        let mut stages: Vec<_> = self.stages.iter().enumerate().collect();
        stages.sort_by_key(|(_, stage)| stage.passed_after.is_some());
        let mut reasons: Vec<(&str, String)> = Vec::new();
        for (index, stage) in stages {
            let own = self.reasons_in(index, stage).into_iter();
            reasons.extend(own.map(|why| (&*stage.kata, why)));
        }
        reasons.extend(self.overtime());
        for row in (self.ratings.iter()).filter(|row| row.rated.rating != Rating::Strong) {
            let mut questions = history.plan.questions.iter();
            let question = questions.find(|question| question.id == row.rated.question);
            let kata = question.and_then(|question| question.practise.as_deref());
            let why = format!("There was more to say on this: {}", row.ask);
            reasons.push((kata.unwrap_or(&self.stages[0].kata), why));
        }
        let is_wrong = |event: &Event| {
            matches!(
                event,
                Event::Quizzed {
                    is_right: false,
                    ..
                }
            )
        };
        if self.quizzes.iter().any(|quiz| is_wrong(&quiz.what)) {
            let why = "A question on a trace went wrong, so follow a few with `kata trace`.";
            reasons.push(("two-stack-queue", why.to_owned()));
        }

        let mut advice: Vec<Advice> = Vec::new();
        for (kata, why) in reasons {
            match advice.iter_mut().find(|given| given.kata == kata) {
                Some(given) => given.why += &format!(" {why}"),
                None => advice.push(Advice {
                    kata: kata.to_owned(),
                    why,
                }),
            }
        }
        for given in &mut advice {
            if kata_catalog::find(&given.kata).is_ok_and(|kata| !kata.suits(self.language)) {
                given.why += " (That kata is in Rust only.)";
            }
        }
        advice
    }

    fn reasons_in(&self, index: usize, stage: &StageRow) -> Vec<String> {
        if stage.seconds.is_none() {
            return vec!["It was not reached.".to_owned()];
        }
        let mut reasons = Vec::new();
        let attempts: Vec<_> = self
            .attempts
            .iter()
            .filter(|it| it.stage == index)
            .collect();
        let is_unchecked = self.unchecked.iter().any(|code| code.stage == index);
        reasons.extend(
            match (stage.passed_after, stage.ends_passing, is_unchecked) {
                (None, _, false) => Some("It was not passed."),
                (None, _, true) => {
                    Some("It was not passed, and the last change was never checked.")
                }
                (_, false, _) => Some("It passed, but the last attempt at it did not."),
                (_, true, true) => Some("It passed, but then was changed and never checked again."),
                (_, true, false) => None,
            }
            .map(String::from),
        );

        let mistakes = self.mistakes.iter().filter(|row| row.stage == index);
        reasons.extend(mistakes.map(|row| row.lesson.clone()));

        let unnamed = attempts.iter().map(|attempt| &attempt.report);
        let unnamed = unnamed.filter(|report| is_a_mistake(report) && report.mistakes.is_empty());
        match unnamed.count() {
            0 => {}
            count => reasons.push(format!(
                "{} failed for a cause with no name.",
                some(count, "attempt")
            )),
        }

        let hints = self.hints.iter().map(|hint| &hint.what.hint);
        match hints.filter(|hint| hint.helped_with(index)).count() {
            0 => {}
            count => reasons.push(format!("It took {}.", some(count, "hint"))),
        }

        if self.is_onsite
            && let Some(first) = attempts.first()
        {
            if !self
                .tests
                .iter()
                .any(|test| test.what.stage == index && test.at <= first.at)
            {
                reasons.push("It was submitted with no trace of your own tried first.".to_owned());
            }
            if first.stated.is_none() {
                reasons.push("It was submitted with no bound stated.".to_owned());
            }
            let mut bounds = attempts.iter().filter_map(|it| it.stated.zip(it.measured));
            if let Some((stated, measured)) = bounds.find(|(stated, measured)| stated != measured) {
                reasons.push(format!("You said {stated}, and it measured {measured}."));
            }
        }
        reasons
    }

    /// It is laid at the door of the stage that took longest.
    fn overtime(&self) -> Option<(&str, String)> {
        let over = self
            .elapsed
            .checked_sub(self.allowed)
            .filter(|&over| over > 0)?;
        let longest = self.stages.iter().max_by_key(|stage| stage.seconds)?;
        let [over, took] = [over, longest.seconds?].map(minutes_and_seconds);
        let why = format!("The interview ran {over} over, and this took longest, at {took}.");
        Some((&longest.kata, why))
    }
}

fn some(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
