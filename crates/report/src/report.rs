//! What a check found, as plain data. Its JSON is a promise: fields may be added, and none may go.

use std::fmt::{self, Display, Formatter};
use std::ops::Not;

use anyhow::{Context, Result};
use kata_catalog::{Hints, Kata, Language};
use serde::{Deserialize, Serialize};

/// The result of grading one answer.
///
/// Text here may come from the answer. Whoever shows it must keep it from acting as markup.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The version of this format.
    pub format: u32,
    /// The kata's name.
    pub kata: String,
    /// The answer's language. It is left out for Rust.
    #[serde(skip_serializing_if = "is_rust")]
    pub language: Language,
    /// The verdict.
    pub verdict: Verdict,
    /// The ids of the mistakes made, the main cause first.
    pub mistakes: Vec<String>,
    /// A trace that ends with a wrong reply or a panic. Empty if there was neither.
    pub counterexample: Vec<String>,
    /// What happened, in one sentence.
    pub lesson: String,
    /// The particulars, a paragraph each.
    pub notes: Vec<String>,
    /// What the counterexample shows, if that is not the main mistake. The lesson and the notes
    /// are then about the main mistake alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_fault: Option<SecondFault>,
    /// The compiler's errors, as it renders them.
    pub errors: Vec<String>,
    /// What stopped the compiler, if that was how the file was put together and not its code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// The trace on which things went wrong, with the answer's containers.
    pub drawing: Option<Drawing>,
    /// What the answer printed during that trace.
    pub printed: String,
    /// The counterexample as a test: a `#[test]`, or one for pytest or JUnit 5.
    pub test: Option<String>,
    /// The counterexample as the two lines of LeetCode's test box. Only for LeetCode's katas.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leetcode: Vec<String>,
    /// The methods that work, in an answer whose others are `todo!()` or missing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<String>,
    /// Whether the replies that it gives are right, and only their cost is wrong.
    #[serde(skip_serializing_if = "Not::not")]
    pub slow: bool,
    /// Whether only an assignment's private checks found the fault.
    #[serde(skip_serializing_if = "Not::not")]
    pub private: bool,
    /// The suite's cases. Empty if they could not be run.
    pub cases: Vec<CaseResult>,
    /// The snapshots. Empty if they could not be run.
    pub snapshots: Vec<SnapshotResult>,
    /// What a passing answer spends.
    pub cost: Option<Cost>,
    /// The cost of a slow answer, at doubling sizes.
    pub growth: Vec<Measurement>,
    /// What those measurements count, such as "moves per operation".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub growth_of: String,
    /// How fast its mean cost grows, if that is steady enough to tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complexity: Option<Complexity>,
    /// The method whose cost grows most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow_method: Option<String>,
    /// The workload that shows it, as a trace with n for the size, if it is that regular.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workload: Option<String>,
}

fn is_rust(language: &Language) -> bool {
    *language == Language::Rust
}

impl Report {
    /// A report with no evidence yet.
    pub fn new(kata: &str, verdict: Verdict, lesson: impl Into<String>) -> Self {
        Self {
            format: 1,
            kata: kata.to_owned(),
            verdict,
            lesson: lesson.into(),
            ..Self::default()
        }
    }

    /// Whether the verdict is a pass.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// The report as its student may see it. Of a private check, that is the verdict and the
    /// mistakes: even a panic's message could give the trace away.
    pub fn for_student(&self) -> Self {
        if !self.private {
            return self.clone();
        }
        let lesson = "Your answer passes the public checks of its replies, but not a private one.";
        Self {
            mistakes: self.mistakes.clone(),
            private: true,
            language: self.language,
            ..Self::new(&self.kata, self.verdict, lesson)
        }
    }

    /// The report as a candidate may see it in an interview: the evidence, without the diagnosis.
    pub fn for_candidate(&self) -> Self {
        let mut report = self.clone();
        if !std::mem::take(&mut report.mistakes).is_empty() {
            report.lesson = match (self.counterexample.is_empty(), self.slow) {
                (false, _) => "It goes wrong on this trace.",
                (true, true) => "The replies are right, but the cost is not.",
                (true, false) => "It does not do all that the task asks.",
            }
            .to_owned();
        }
        if let Some(second) = &mut report.second_fault {
            "It does not do all that the task asks.".clone_into(&mut report.lesson);
            "It goes wrong on this trace.".clone_into(&mut second.lesson);
        }
        if let Some(drawing) = &mut report.drawing {
            drawing.remark.clone_from(&drawing.symptom);
        }
        report
    }

    /// The report with no test to paste, since a drill's file is in no project that could run it.
    pub fn for_a_drill(self) -> Self {
        Self { test: None, ..self }
    }

    /// The report with no figure for the cost, for a candidate who has stated no bound.
    pub fn without_its_cost(mut self) -> Self {
        if !std::mem::take(&mut self.growth).is_empty() {
            self.notes.clear();
        }
        self.growth_of.clear();
        (self.cost, self.complexity, self.slow_method, self.workload) = (None, None, None, None);
        self
    }

    /// The hints on what the answer does now.
    pub fn hints(&self, kata: &Kata) -> Result<Hints> {
        let topic = (self.special_topic(kata)).map_or_else(|| self.topic(), String::from);
        let on_the_verdict = kata.hints(&self.verdict.to_string())?;
        let hints = kata.hints(&topic)?.or(on_the_verdict);
        hints.with_context(|| format!("there are no hints on `{topic}`"))
    }

    /// The same for an answer that was begun from nothing. Until the earlier parts of a task work,
    /// the hints are on the first of those.
    pub fn hints_from_scratch(&self, kata: &Kata) -> Result<Hints> {
        let works = |part: &Kata| {
            let mut methods = part.rules.methods.own();
            methods.all(|method| self.finished.contains(&method.name))
        };
        match kata.previous() {
            Some(part) if self.verdict == Verdict::Todo && !works(part) => {
                self.hints_from_scratch(part)
            }
            _ => self.hints(kata),
        }
    }

    /// The hints on a verdict speak of an error or a trace. This is the topic for a report that has
    /// none, or whose error is not about its code.
    fn special_topic(&self, kata: &Kata) -> Option<&'static str> {
        let lacks_a_trace =
            self.mistakes.is_empty() && self.drawing.is_none() && !kata.rules.asks_for_traces();
        match (self.verdict, self.obstacle) {
            (_, Some(Obstacle::Pasted)) => Some("pasted"),
            (_, Some(Obstacle::SecondFile)) => Some("second-file"),
            (Verdict::CompileError, _) if self.errors.is_empty() => Some("declaration"),
            (Verdict::Fail | Verdict::Timeout | Verdict::Crash, _) if lacks_a_trace => {
                Some("no-trace")
            }
            _ => None,
        }
    }

    /// The main mistake, or else the verdict.
    pub fn topic(&self) -> String {
        let mistake = self.mistakes.first().cloned();
        mistake.unwrap_or_else(|| self.verdict.to_string())
    }

    /// Adds some paragraphs.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Adds a paragraph.
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

/// A wrong reply or a panic, in an answer that also keeps its items in the wrong place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecondFault {
    /// What happened, in one sentence.
    pub lesson: String,
    /// The particulars, a paragraph each.
    pub notes: Vec<String>,
}

/// The outcome of a check, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Right replies, from the right containers, at the right cost.
    Pass,
    /// A wrong reply, a panic, the wrong containers or too many moves.
    #[default]
    Fail,
    /// The answer reached a `todo!()`.
    Todo,
    /// It does not compile, or lacks what the kata asks for.
    CompileError,
    /// It, or its compilation, did not finish.
    Timeout,
    /// Its process ended.
    Crash,
    /// It is too large, or uses `unsafe`.
    Refused,
    /// A student sent no file.
    Missing,
    /// A LeetCode answer gave right replies, but its moves could not be counted.
    Unmeasured,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// How the mean cost of an operation grows with the items held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "their names say it")]
pub enum Complexity {
    #[serde(rename = "O(1)")]
    Constant,
    #[serde(rename = "O(log n)")]
    Logarithmic,
    #[serde(rename = "O(sqrt n)")]
    SquareRoot,
    #[serde(rename = "O(n)")]
    Linear,
    #[serde(rename = "worse than O(n)")]
    Worse,
}

impl Complexity {
    /// Each of them, the best first.
    pub const ALL: [Self; 5] = [
        Self::Constant,
        Self::Logarithmic,
        Self::SquareRoot,
        Self::Linear,
        Self::Worse,
    ];
}

impl Display for Complexity {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A trace as a table. Long runs of operations and of items are folded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// The operation, the reply, and then a heading for each container.
    pub headings: Vec<String>,
    /// A cell under each heading. Containers are shown as they are after the operation.
    pub rows: Vec<Vec<String>>,
    /// What is wrong in the last row.
    pub remark: String,
    /// As much of that as gives no cause away.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub symptom: String,
}

impl Drawing {
    /// Says what is wrong in the last row, and why if that is known.
    pub(crate) fn remarking(self, symptom: &str, cause: Option<String>) -> Self {
        Self {
            remark: cause.map_or(symptom.to_owned(), |cause| {
                format!("{symptom}, but {cause}")
            }),
            symptom: symptom.to_owned(),
            ..self
        }
    }
}

/// A cause of a compile error that says nothing of whether the answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The text has marks of the page, chat or document that it was copied from.
    Pasted,
    /// The code needs another file.
    SecondFile,
    /// The code needs a crate that LeetCode offers.
    Crate,
}

/// How one case of the suite went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    /// The rule that it checks.
    pub rule: String,
    /// What sets it apart from the rule's other cases.
    pub case: Option<String>,
    /// `pass`, `fail` or `todo`.
    pub verdict: Verdict,
}

/// How one snapshot went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnapshotResult {
    /// Its name.
    pub name: String,
    /// Expected lines start with `-`, the answer's with `+`. Empty if they are the same.
    pub diff: Vec<String>,
}

/// What a passing answer spends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// How many items it was filled with, and then drained of.
    pub items: usize,
    /// The moves that took, for each item.
    pub moves_per_item: f64,
    /// The same figure for the usual design.
    pub par: f64,
    /// The method that made the most moves in one call, in any workload.
    pub costliest_operation: String,
    /// Those moves.
    pub costliest_moves: u64,
}

/// The cost of a workload at one size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    /// How many items were held.
    pub items: usize,
    /// The average over the workload, unless the report's `growth_of` says otherwise.
    pub moves_per_operation: f64,
}
