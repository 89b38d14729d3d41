//! Putting one question to someone who is alone, in an interview or between drills.

use anyhow::{Context, Result, ensure};
use crossterm::event::KeyCode;
use kata_interview::{Asked, Event, Question, Rated};

use crate::live::{Input, Key, TextBox};
use crate::screen::interview::{labelled, question};
use crate::screen::report::drawing;
use crate::screen::text::{join, wrap};

/// A question, and how far its answer has got.
pub(crate) struct Asking {
    asked: Asked,
    text_box: TextBox,
    step: Step,
}

enum Step {
    Typing,
    /// The model answer is shown, and these points are ticked.
    Ticking(Ticks),
    /// A question on a trace has been marked like this.
    Marked(Event),
}

/// The indices of a question's boxes that are ticked.
#[derive(Default)]
pub(crate) struct Ticks(pub(crate) Vec<usize>);

impl Ticks {
    /// Ticks or clears the box that has this `digit`, if `question` has one.
    pub(crate) fn toggle(&mut self, digit: char, question: &Question) {
        let index = digit as usize - '1' as usize;
        if self.0.contains(&index) {
            self.0.retain(|&ticked| ticked != index);
        } else if index < question.points.len() + question.red_flags.len() {
            self.0.push(index);
        }
    }
}

impl Asking {
    pub(crate) fn new(asked: Asked) -> Self {
        Self {
            asked,
            text_box: TextBox::new(),
            step: Step::Typing,
        }
    }

    /// Takes in `input`, and tells whether the question is over. An answer or a skip goes to
    /// `record`. If that fails, what was typed stays on the screen.
    pub(crate) fn take(
        &mut self,
        input: &Input,
        record: impl FnOnce(Event) -> Result<()>,
    ) -> Result<bool> {
        let key = match self.step {
            Step::Typing => self.text_box.take(input),
            Step::Ticking(_) | Step::Marked(_) => input.key(),
        };
        let said = self.text_box.text();
        match (&mut self.step, &self.asked, key) {
            (_, Asked::Spoken(asked), Some(KeyCode::Esc)) => {
                let question = asked.id.clone();
                record(Event::Skipped { question })?;
                return Ok(true);
            }
            (.., Some(KeyCode::Esc)) | (Step::Marked(_), _, Some(KeyCode::Enter)) => {
                return Ok(true);
            }
            (Step::Typing, asked, Some(KeyCode::Enter)) => {
                ensure!(!said.is_empty(), "Type something, or press Esc to skip it.");
                self.step = match asked {
                    Asked::Spoken(_) => Step::Ticking(Ticks::default()),
                    Asked::Trace(quiz) => {
                        let marked = quiz.mark(&said).context("Answer with numbers only.")?;
                        record(marked.clone())?;
                        Step::Marked(marked)
                    }
                };
            }
            (
                Step::Ticking(ticks),
                Asked::Spoken(asked),
                Some(KeyCode::Char(digit @ '1'..='9')),
            ) => {
                ticks.toggle(digit, asked);
            }
            (Step::Ticking(ticks), Asked::Spoken(asked), Some(KeyCode::Enter)) => {
                record(Event::Rated(Rated::new(asked, &ticks.0, None, &said)))?;
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }

    /// The text box, while it takes the keys.
    pub(crate) fn text_box(&self) -> Option<&TextBox> {
        matches!(self.step, Step::Typing).then_some(&self.text_box)
    }

    /// What has been typed, unless it has been recorded.
    pub(crate) fn draft(&self) -> Option<String> {
        (!matches!(self.step, Step::Marked(_))).then(|| self.text_box.text())
    }

    pub(crate) fn page(&self, width: usize) -> Vec<String> {
        let ask = match &self.asked {
            Asked::Spoken(question) => &question.ask,
            Asked::Trace(quiz) => &quiz.ask,
        };
        let ask = labelled("Question", ask, width);
        let said = wrap(&format!("You said: {}", self.text_box.text()), width);
        match (&self.step, &self.asked) {
            (Step::Ticking(ticks), Asked::Spoken(asked)) => {
                join([question(asked, &ticks.0, width), said])
            }
            (
                Step::Marked(Event::Quizzed {
                    expected,
                    drawing: Some(trace),
                    ..
                }),
                _,
            ) => join([
                [said, vec![format!("No: it is {expected}.")]].concat(),
                drawing(trace, width),
                ask,
            ]),
            (Step::Marked(_), _) => join([ask, said, vec!["Right.".to_owned()]]),
            _ => ask,
        }
    }

    pub(crate) fn keys(&self) -> Vec<Key> {
        match self.step {
            Step::Typing => vec![("enter", "done"), ("esc", "skip")],
            Step::Ticking(_) => {
                vec![
                    ("1-9", "tick what you said"),
                    ("enter", "record"),
                    ("esc", "skip"),
                ]
            }
            Step::Marked(_) => vec![("enter", "go on")],
        }
    }
}
