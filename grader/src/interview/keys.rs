//! What each key does in an interview.

use anyhow::{Context, Result, bail, ensure};
use crossterm::event::KeyCode;
use kata_interview::{Event, Question, Quiz, Rated, Rating};

use super::{Mode, Purpose, Screen, Seat, Step};
use crate::live::Input;

impl Screen<'_> {
    pub(super) fn is_leaving(&self, input: Input) -> bool {
        input == Input::Quit
            || (input == Input::Key(KeyCode::Char('q')) && !matches!(self.mode, Mode::Typing(..)))
    }

    pub(super) fn press(&mut self, key: KeyCode, height: usize) -> Result<()> {
        self.notice.clear();
        match (&mut self.mode, key, Input::Key(key).scrolling(height)) {
            (Mode::Typing(_, text), KeyCode::Char(character), _) => text.push(character),
            (Mode::Typing(_, text), KeyCode::Backspace, _) => _ = text.pop(),
            (Mode::Typing(..), KeyCode::Enter, _) => self.submit()?,
            (_, _, Some(lines)) => self.scroll = self.scroll.saturating_add_signed(lines),
            (&mut Mode::Confirming(step), KeyCode::Char('y'), _) => self.take(step)?,
            (Mode::Confirming(_), ..) | (_, KeyCode::Esc, _) => self.enter(Mode::Following),
            (_, KeyCode::Char(digit @ '1'..='9'), _) => self.tick(digit as usize - '1' as usize),
            (Mode::SelfRating(..), KeyCode::Enter, _) => self.rate(None)?,
            (Mode::Following | Mode::Reading, KeyCode::Char(letter), _) => self.command(letter)?,
            _ => {}
        }
        Ok(())
    }

    fn command(&mut self, letter: char) -> Result<()> {
        let is_alone = self.seat == Seat::Candidate && !self.history.has_partner();
        let is_interviewer = self.seat == Seat::Interviewer;
        match letter {
            'v' if matches!(self.mode, Mode::Reading) => self.enter(Mode::Following),
            'v' => self.enter(Mode::Reading),
            'h' => {
                self.interview.give_hint()?;
                self.enter(Mode::Following);
            }
            'n' if self.history.stage_index() + 1 == self.history.plan.stages.len() => {
                self.enter(Mode::Confirming(Step::Finish));
            }
            'n' if self
                .history
                .latest()
                .is_some_and(|attempt| attempt.report.passed()) =>
            {
                self.take(Step::MoveOn)?;
            }
            'n' => self.enter(Mode::Confirming(Step::MoveOn)),
            'e' => self.enter(Mode::Confirming(Step::Finish)),
            'a' if is_alone => {
                let question = self
                    .history
                    .next_question()
                    .context("No question is ready. Pass this stage, or move on.")?;
                self.enter(Mode::Typing(
                    Purpose::Question(question.clone().into()),
                    String::new(),
                ));
            }
            't' if is_alone => self.enter(Mode::Typing(
                Purpose::Quiz(Quiz::next(&self.history)),
                String::new(),
            )),
            'o' if is_interviewer => self.enter(Mode::Typing(Purpose::Note, String::new())),
            's' if is_interviewer => self.rate(Some(Rating::Strong))?,
            'f' if is_interviewer => self.rate(Some(Rating::Fair))?,
            'w' if is_interviewer => self.rate(Some(Rating::Weak))?,
            'x' if is_interviewer => {
                let question = self.in_hand()?.id.clone();
                self.ticks.clear();
                self.interview.record(Event::Skipped { question })?;
            }
            _ => {}
        }
        Ok(())
    }

    fn enter(&mut self, mode: Mode) {
        if self.seat == Seat::Candidate {
            self.ticks.clear();
        }
        (self.mode, self.scroll) = (mode, 0);
    }

    fn take(&mut self, step: Step) -> Result<()> {
        let is_checking = self
            .grading
            .as_ref()
            .is_some_and(|grading| grading.job.is_some());
        self.enter(Mode::Following);
        ensure!(!is_checking, "Your last save is still being graded.");
        self.notice = match step {
            Step::MoveOn if self.interview.move_on()? => "Moved on.".to_owned(),
            Step::MoveOn => "That was the last stage.".to_owned(),
            Step::Finish => format!("The scorecard is {}.", self.interview.finish()?.display()),
        };
        Ok(())
    }

    /// If it cannot be recorded, what was typed stays on the screen.
    fn submit(&mut self) -> Result<()> {
        let next = match &self.mode {
            Mode::Typing(_, text) if text.trim().is_empty() => {
                bail!("Type something, or press Esc to go back.")
            }
            Mode::Typing(Purpose::Question(question), said) => {
                Mode::SelfRating(question.clone(), said.clone())
            }
            Mode::Typing(Purpose::Quiz(quiz), said) => {
                let marked = quiz.mark(said).context("Answer with numbers only.")?;
                self.interview.record(marked.clone())?;
                if let Event::Quizzed {
                    is_right, expected, ..
                } = marked
                {
                    self.notice = if is_right {
                        "Right.".to_owned()
                    } else {
                        format!("No: it is {expected}.")
                    };
                }
                Mode::Following
            }
            Mode::Typing(Purpose::Note, text) => {
                self.interview.record(Event::Noted { text: text.clone() })?;
                "Noted.".clone_into(&mut self.notice);
                Mode::Following
            }
            _ => return Ok(()),
        };
        self.enter(next);
        Ok(())
    }

    /// The question whose boxes are on the screen.
    fn in_hand(&self) -> Result<&Question> {
        match (&self.mode, self.seat) {
            (Mode::SelfRating(question, _), _) => Ok(question),
            (Mode::Following, Seat::Interviewer) => {
                self.question.as_ref().context("No question is ready yet.")
            }
            _ => bail!("No question is on the screen."),
        }
    }

    fn tick(&mut self, index: usize) {
        if self.ticks.contains(&index) {
            self.ticks.retain(|&ticked| ticked != index);
        } else if self
            .in_hand()
            .is_ok_and(|question| index < question.points.len() + question.red_flags.len())
        {
            self.ticks.push(index);
        }
    }

    /// With no `rating` given, it follows from the ticks, and is marked as the candidate's own.
    fn rate(&mut self, rating: Option<Rating>) -> Result<()> {
        let question = self.in_hand()?;
        let ticked = |texts: &[String], first: usize| {
            let ticked = texts
                .iter()
                .zip(first..)
                .filter(|(_, index)| self.ticks.contains(index));
            ticked.map(|(text, _)| text.clone()).collect::<Vec<_>>()
        };
        let (points, red_flags) = (
            ticked(&question.points, 0),
            ticked(&question.red_flags, question.points.len()),
        );
        let by_ticks = match points.len() {
            made if made == question.points.len() && red_flags.is_empty() => Rating::Strong,
            made if 2 * made >= question.points.len() => Rating::Fair,
            _ => Rating::Weak,
        };
        let said = match &self.mode {
            Mode::SelfRating(_, said) => said.clone(),
            _ => String::new(),
        };
        let (question, self_rated) = (question.id.clone(), rating.is_none());
        let rated = Rated {
            question,
            rating: rating.unwrap_or(by_ticks),
            self_rated,
            points,
            red_flags,
            said,
        };
        self.interview.record(Event::Rated(rated))?;
        self.ticks.clear();
        self.enter(Mode::Following);
        "Recorded.".clone_into(&mut self.notice);
        Ok(())
    }
}
