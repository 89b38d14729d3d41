//! An onsite: a problem drawn from `onsite.toml`, put vaguely, and then a follow-up.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use kata_catalog::{Kata, Language};
use kata_files::TomlFile;
use kata_grading::{Complexity, Grader, Report, Studied, Tracing, parse_trace};
use kata_judge::Bound;
use kata_workspace::{Progress, Workspace, kit_signatures, now};
use serde::{Deserialize, Serialize};

use crate::{Event, Interview, Plan, Stage, Test, bank};

/// What `--plan` calls it.
pub const ONSITE: &str = "onsite";

/// For the problem, and for the follow-up.
const MINUTES: [u64; 2] = [25, 20];

/// A question that the candidate may ask. Both parts are in Markdown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clarification {
    /// The question.
    pub ask: String,
    /// What the interviewer says.
    pub answer: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    problem: Vec<Problem>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Problem {
    kata: String,
    /// To have done one of these katas is to have done this problem.
    #[serde(default)]
    alike: Vec<String>,
    /// Of these, the one that was done longest ago comes next, if it suits the language.
    follow_ups: Vec<String>,
    prompt: String,
    questions: Vec<Clarification>,
}

impl Interview {
    /// The plan of an onsite, on a problem that the learner has not just done. That is known from
    /// the workspace, and from the interviews in the folders beside this one.
    pub fn draw_onsite(&self, bank: Option<&Path>, language: Option<Language>) -> Result<Plan> {
        let workspace = Workspace::near(&self.folder);
        let language = language.or(workspace.as_ref().map(Workspace::language));
        let progress = workspace.and_then(|workspace| workspace.progress().ok());
        let mut progress = progress.unwrap_or_default();
        let beside = std::path::absolute(&self.folder)?.with_file_name("");
        for entry in fs::read_dir(beside).into_iter().flatten().flatten() {
            if let Ok(Some(history)) = Self::at(&entry.path()).read() {
                history.add_to(&mut progress);
            }
        }
        draw(&progress, language.unwrap_or_default(), bank, now())
    }

    /// Asks the current stage's clarifying question with this index.
    pub fn clarify(&self, index: usize) -> Result<Clarification> {
        let history = self.under_way()?;
        let asked = history.clarifications().nth(index);
        let (asked, was_asked) = asked.context("there is no question with that number")?;
        if !was_asked {
            let stage = history.stage_index();
            self.record(Event::Clarified { stage, index })?;
        }
        Ok(asked.clone())
    }

    /// Runs the trace that the candidate has `typed`, and records that. It is no attempt.
    pub fn test(&self, grader: &Grader, typed: &str) -> Result<Studied<Tracing>> {
        let history = self.under_way()?;
        let (kata, source) = (history.kata()?, self.answer(&history.plan)?);
        let tested = grader.try_out(kata, &source, parse_trace(kata, typed)?)?;
        self.record(Event::Tested(Test {
            stage: history.stage_index(),
            typed: typed.to_owned(),
            source: source.text.unwrap_or_default(),
            drawing: match &tested {
                Studied::Done(tracing) => Some(tracing.drawing.clone()),
                Studied::Stopped(_) => None,
            },
        }))?;
        Ok(tested)
    }
}

fn problems() -> Result<Vec<Problem>> {
    let file: File = TomlFile::new("onsite.toml", include_str!("../onsite.toml")).parse()?;
    Ok(file.problem)
}

fn draw(progress: &Progress, language: Language, bank: Option<&Path>, seed: u64) -> Result<Plan> {
    let mut problems = problems()?;
    problems.retain(|problem| problem.kata(language).is_ok());
    Rng::with_seed(seed).shuffle(&mut problems);
    // One that has never been done comes before any that has.
    let last_done = |problem: &&Problem| {
        let names = problem.alike.iter().chain([&problem.kata]);
        names.filter_map(|name| progress.last_done(name)).max()
    };
    let first = problems.iter().min_by_key(last_done);
    let first = first.context("no problem suits that language")?;
    let named = |name: &String| problems.iter().find(|problem| problem.kata == *name);
    let second = first
        .follow_ups
        .iter()
        .filter_map(named)
        .min_by_key(last_done);

    let mut stages = vec![first.stage(language, "", MINUTES[0])?];
    let segue = "Good. Keep that code, and try this beside it.\n\n";
    stages.extend(
        second
            .map(|second| second.stage(language, segue, MINUTES[1]))
            .transpose()?,
    );
    let mut questions = bank::read(bank, &[], language)?;
    // Those of the built-in bank that follow no kata are all about a queue from two stacks.
    if bank.is_none() && first.kata != "empty-handling" {
        questions.retain(|question| !question.after.is_empty());
    }
    Ok(Plan {
        title: "Onsite".to_owned(),
        language,
        minutes: MINUTES.iter().sum(),
        is_onsite: true,
        stages,
        rust_only: Vec::new(),
        questions,
    })
}

impl Problem {
    fn kata(&self, language: Language) -> Result<&'static Kata> {
        kata_catalog::find(&self.kata)?.in_language(language)
    }

    fn stage(&self, language: Language, opening: &str, minutes: u64) -> Result<Stage> {
        let kata = self.kata(language)?;
        let clarification = |ask: &str, answer: &str| Clarification {
            ask: kata.word(ask),
            answer: answer.to_owned(),
        };
        let mut clarifications = vec![clarification("What shall I call things?", &names(kata))];
        let own = self.questions.iter();
        clarifications.extend(own.map(|own| clarification(&own.ask, &kata.word(&own.answer))));
        clarifications.push(clarification(
            "How fast must it be?",
            "As fast as you can make it. Tell me what it costs when you submit it.",
        ));
        Ok(Stage {
            kata: self.kata.clone(),
            folder: None,
            minutes: Some(minutes),
            prompt: opening.to_owned() + &kata.word(&self.prompt),
            clarifications,
        })
    }
}

/// The type and its signatures, and those of any type from the kit.
fn names(kata: &Kata) -> String {
    let blank = kata.blank();
    let is_a_name = |line: &&str| {
        let starts = ["use ", "impl", "pub fn ", "class ", "def ", "public "];
        starts
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    let lines = blank.lines().filter(is_a_name);
    let lines: Vec<_> = lines
        .map(|line| line.trim_end_matches([' ', '{', ':']))
        .collect();
    format!(
        "These:\n\n```\n{}\n```\n\n{}",
        lines.join("\n"),
        kit_signatures(kata)
    )
}

/// The mean cost that `report` shows an answer to `kata` to have, if it shows one.
pub fn measured(kata: &Kata, report: &Report) -> Option<Complexity> {
    match kata.rules.bound.filter(|_| report.passed()) {
        None => report.complexity,
        Some(Bound::Amortised | Bound::WorstCase) => Some(Complexity::Constant),
        // An answer may do better than such a bound asks.
        Some(Bound::Linear) => (report.cost.as_ref())
            .filter(|cost| 8.0 * cost.moves_per_item >= cost.items as f64)
            .map(|_| Complexity::Linear),
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use kata_workspace::{Outcome, Practice, Subject};

    use super::*;

    #[test]
    fn every_problem_is_drawn_with_a_follow_up_before_any_comes_again() {
        for language in Language::ALL {
            let mut left = problems().unwrap();
            left.retain(|problem| problem.kata(language).is_ok());
            let mut progress = Progress::default();
            for turn in 1..=left.len() as u64 {
                let plan = draw(&progress, language, None, turn).unwrap();
                let [first, _] = &plan.stages[..] else {
                    panic!("{} has no follow-up in {language}", plan.stages[0].kata);
                };
                let place = left.iter().position(|problem| problem.kata == first.kata);
                left.remove(place.expect("it has not been drawn before"));
                assert!(!first.prompt.contains("O(") && first.clarifications.len() <= 9);
                let practice = Practice {
                    subject: Subject::Kata(first.kata.clone()),
                    outcome: Outcome::Clean,
                    seconds: None,
                };
                progress.practise(turn, practice);
            }
        }
    }

    #[test]
    fn every_name_in_the_file_is_known() {
        let all = problems().unwrap();
        for problem in &all {
            assert!(
                problem
                    .alike
                    .iter()
                    .all(|name| kata_catalog::find(name).is_ok())
            );
            let is_a_problem = |name: &String| all.iter().any(|other| other.kata == *name);
            assert!(
                problem.follow_ups.iter().all(is_a_problem),
                "{}",
                problem.kata
            );
        }
    }
}
