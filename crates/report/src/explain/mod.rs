//! Putting each way that a check can end into words, as a report.

mod breach;
mod failure;
mod finding;
pub(crate) mod growth;
mod halt;

use kata_catalog::{Kata, Language};
use kata_judge::{Call, Mistake, Moment};

use crate::terms::Terms;
use crate::{Report, Verdict};

/// Why an answer in Java is built without its counting.
const UNCOUNTED_JAVA: &str = "The answer does not compile once the code that counts its work is \
    added, as when a method is very long.";

/// Writes the report on one answer.
#[derive(Clone)]
pub struct Explainer<'a> {
    /// What it is an answer to.
    pub kata: &'a Kata,
    /// What the learner calls its file.
    pub file_name: &'a str,
    /// Its text, for quoting.
    pub text: &'a str,
    /// Whether it had to be built in a way that counts no moves.
    pub is_uncounted: bool,
    /// Whether its steps could be counted.
    pub counts_steps: bool,
    /// If the file declares the type several times, the line of the one that was graded.
    pub chosen_line: Option<usize>,
}

impl Explainer<'_> {
    /// A report with no evidence yet.
    pub fn report(&self, verdict: Verdict, lesson: impl Into<String>) -> Report {
        let mut report = Report::new(self.kata.name, verdict, lesson);
        report.language = self.kata.language;
        report.notes.extend(self.chosen_line.map(|line| {
            let name = &self.kata.type_name;
            format!("The file has several `{name}`s. This is about the one at line {line}.")
        }));
        report
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms::of(self.kata)
    }

    /// Why its steps were not counted, if they were not.
    fn why_no_steps(&self) -> Option<&'static str> {
        if !self.counts_steps {
            Some("This toolchain cannot count steps, so only moves were measured.")
        } else if self.is_uncounted && self.kata.language == Language::Java {
            Some(UNCOUNTED_JAVA)
        } else {
            None
        }
    }

    /// A failure that leads with the lesson of its main mistake.
    fn naming(&self, mistakes: &[Mistake]) -> Report {
        let main = mistakes
            .first()
            .and_then(|mistake| self.kata.mistake(mistake.0));
        let lesson = main.map_or(String::new(), |meaning| self.kata.word(&meaning.lesson));
        Report {
            mistakes: mistakes
                .iter()
                .map(|mistake| mistake.0.to_owned())
                .collect(),
            ..self.report(Verdict::Fail, lesson)
        }
    }

    /// What was running at `moment`, as the subject of a sentence.
    fn culprit(&self, moment: &Moment) -> String {
        let (type_name, terms) = (&self.kata.type_name, self.terms());
        match (moment, moment.call()) {
            (_, Some(call)) if call.method == Call::TURN => "A thread".to_owned(),
            (_, Some(call)) => format!("`{}`", terms.rules.name(call)),
            (Moment::Creating, None) if self.kata.rules.asks_for_traces() => {
                format!("`{type_name}`")
            }
            (Moment::Creating, None) => terms.words.constructor.to_owned(),
            (_, None) => format!("Dropping the `{type_name}`"),
        }
    }
}
