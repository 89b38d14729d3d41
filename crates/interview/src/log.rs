//! The record of an interview: one line of JSON for each thing that happened, only ever added to.

use std::path::Path;

use anyhow::Result;
use kata_grading::{Complexity, Drawing, Report};
use serde::{Deserialize, Serialize};

use crate::{Plan, Question};

const FORMAT: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    format: u32,
    /// Seconds since 1970.
    pub(crate) at: u64,
    #[serde(flatten)]
    pub(crate) event: Event,
}

/// Something that happened. Stages are numbered from 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// The clock started.
    Started { plan: Plan },
    /// A stage began, with this text in the answer.
    Opened { stage: usize, source: String },
    /// An answer was graded. In an onsite, the candidate may have `stated` its cost first.
    Attempted {
        stage: usize,
        source: String,
        report: Box<Report>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stated: Option<Complexity>,
    },
    /// A stage was left with this text, which had not been graded.
    Left { stage: usize, source: String },
    /// The stage's clarifying question with this index was asked.
    Clarified { stage: usize, index: usize },
    /// The candidate ran a test of their own.
    Tested(Test),
    /// A hint was given.
    Hinted(Hint),
    /// An interviewer joined.
    Joined,
    /// A spoken question was answered.
    Rated(Rated),
    /// The question with this id was passed over.
    Skipped { question: String },
    /// A question on a trace was answered.
    Quizzed {
        ask: String,
        said: String,
        expected: String,
        is_right: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawing: Option<Drawing>,
    },
    /// Someone made a note.
    Noted { text: String },
    /// The clock stopped.
    Finished,
}

/// A hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The index of the stage.
    pub stage: usize,
    /// The mistake or verdict that it is about.
    pub topic: String,
    /// Its place among the hints on that topic, from 1.
    pub number: usize,
    /// Its text, in Markdown.
    pub text: String,
}

impl Hint {
    /// Whether it was help with the stage that has this index. After a pass, a hint is only a
    /// question to think about.
    pub(crate) fn helped_with(&self, stage: usize) -> bool {
        self.stage == stage && self.topic != "pass"
    }
}

/// A trace that the candidate tried, with no verdict.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Test {
    /// The index of the stage.
    pub stage: usize,
    /// The trace, as it was typed.
    pub typed: String,
    /// The text of the answer.
    pub source: String,
    /// Its replies. `None` if it could not be run.
    pub drawing: Option<Drawing>,
}

/// A rating, with its evidence.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rated {
    /// The question's id.
    pub question: String,
    /// How good the answer was.
    pub rating: Rating,
    /// Whether the candidate gave the rating.
    pub self_rated: bool,
    /// The points that were made.
    pub points: Vec<String>,
    /// The red flags that were raised.
    pub red_flags: Vec<String>,
    /// The answer, if it was typed.
    pub said: String,
}

impl Rated {
    /// The rating of an answer to `question`. `ticks` are the indices of its points, and then of
    /// its red flags. With no `rating` given, it follows from those, and is the candidate's own.
    pub fn new(question: &Question, ticks: &[usize], rating: Option<Rating>, said: &str) -> Self {
        let ticked = |texts: &[String], first: usize| -> Vec<String> {
            let ticked = texts.iter().zip(first..);
            let ticked = ticked.filter(|(_, index)| ticks.contains(index));
            ticked.map(|(text, _)| text.clone()).collect()
        };
        let points = ticked(&question.points, 0);
        let red_flags = ticked(&question.red_flags, question.points.len());
        let by_ticks = match points.len() {
            made if made == question.points.len() && red_flags.is_empty() => Rating::Strong,
            made if 2 * made >= question.points.len() => Rating::Fair,
            _ => Rating::Weak,
        };
        Self {
            question: question.id.clone(),
            rating: rating.unwrap_or(by_ticks),
            self_rated: rating.is_none(),
            points,
            red_flags,
            said: said.to_owned(),
        }
    }
}

/// How good a spoken answer was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rating {
    /// It missed the main points.
    Weak,
    /// It made some.
    Fair,
    /// It made them all.
    Strong,
}

impl Event {
    /// The oldest format that has it. The second added onsites, and code that was never checked.
    fn format(&self) -> u32 {
        match self {
            Self::Started { plan } if plan.is_onsite => 2,
            Self::Clarified { .. } | Self::Tested(_) | Self::Left { .. } => 2,
            _ => 1,
        }
    }
}

/// Every entry, and how many lines were torn or damaged.
pub(crate) fn read(path: &Path) -> Result<(Vec<Entry>, usize)> {
    kata_files::log::read(path, FORMAT)
}

/// Adds an entry. The caller holds the interview's lock.
pub(crate) fn append(path: &Path, at: u64, event: Event) -> Result<()> {
    let format = event.format();
    kata_files::log::append(path, &[Entry { format, at, event }])
}
