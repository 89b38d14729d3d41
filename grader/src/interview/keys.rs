//! What each key does in an interview. Those that the watch screen has mean the same here.

use anyhow::{Context, Result, ensure};
use crossterm::event::KeyCode;
use kata_grading::Complexity;
use kata_interview::{Asked, Event, Quiz, Rated, Rating};

use super::{Mode, Page, Purpose, Screen, Seat, Step};
use crate::asking::{Asking, Ticks};
use crate::live::{Input, TextBox};

impl Screen<'_> {
    pub(super) fn is_leaving(&self, input: &Input) -> bool {
        *input == Input::Quit
            || (input.key() == Some(KeyCode::Char('q')) && self.text_box().is_none())
    }

    pub(super) fn text_box(&self) -> Option<&TextBox> {
        match &self.mode {
            Mode::Typing(_, text_box) => Some(text_box),
            Mode::Asking(asking) => asking.text_box(),
            _ => None,
        }
    }

    pub(super) fn press(&mut self, input: &Input) -> Result<()> {
        self.notice.clear();
        if let Some(lines) = input.scrolling().filter(|_| self.text_box().is_none()) {
            self.scroll = self.scroll.saturating_add_signed(lines);
            return Ok(());
        }
        let digit = |digit: char| digit as usize - '1' as usize;
        match (&mut self.mode, input.key()) {
            (Mode::Asking(asking), _) => {
                let is_over = asking.take(input, |event| self.interview.record(event))?;
                if is_over {
                    self.show(Page::Main);
                }
            }
            (Mode::Typing(purpose, text_box), _) => match (*purpose, text_box.take(input)) {
                (purpose, Some(KeyCode::Enter)) => {
                    let text = text_box.text();
                    self.submit_text(purpose, text)?;
                }
                (_, Some(_)) => self.show(Page::Main),
                (_, None) => {}
            },
            (_, None) => ensure!(
                !matches!(input, Input::Paste(_)),
                "There is no text box open, so the paste was ignored."
            ),
            (&mut Mode::Confirming(step), Some(KeyCode::Char('y'))) => self.take(step)?,
            (Mode::Confirming(_), _) | (_, Some(KeyCode::Esc)) => self.show(Page::Main),
            (Mode::Stating, Some(KeyCode::Char(choice @ '1'..='5'))) => {
                self.show(Page::Main);
                self.start_check(Some(Complexity::ALL[digit(choice)]))?;
            }
            (Mode::Showing(Page::Clarifications), Some(KeyCode::Char(choice @ '1'..='9'))) => {
                self.interview.clarify(digit(choice))?;
                self.show(Page::Clarified(digit(choice)));
            }
            (Mode::Showing(_), Some(KeyCode::Char(letter))) => self.command(letter)?,
            _ => {}
        }
        Ok(())
    }

    fn command(&mut self, letter: char) -> Result<()> {
        let is_last_stage = self.history.stage_index() + 1 == self.history.plan.stages.len();
        match letter {
            'v' => self.show(Page::Main),
            's' => self.show(Page::Task),
            'e' => self.show(Page::Evidence),
            'h' => {
                ensure!(
                    !self.is_working(),
                    "Wait for the verdict, and the hint will be on that."
                );
                self.interview.give_hint()?;
                self.show(Page::Main);
            }
            'n' if is_last_stage => self.enter(Mode::Confirming(Step::Finish)),
            'n' if self.has_passed() => self.take(Step::MoveOn)?,
            'n' => self.enter(Mode::Confirming(Step::MoveOn)),
            'f' => self.enter(Mode::Confirming(Step::Finish)),
            'o' => self.enter(Mode::Typing(Purpose::Note, TextBox::new())),
            _ if self.seat == Seat::Candidate => self.command_of_the_candidate(letter)?,
            _ => self.command_of_the_interviewer(letter)?,
        }
        Ok(())
    }

    fn command_of_the_candidate(&mut self, letter: char) -> Result<()> {
        let (is_alone, is_onsite) = (!self.history.has_partner(), self.history.plan.is_onsite);
        let ask = |asked| Mode::Asking(Asking::new(asked).into());
        match letter {
            'a' if is_alone => {
                let question = self.history.next_question().cloned();
                let question =
                    question.context("No question is ready. Pass this stage, or move on.")?;
                self.enter(ask(Asked::Spoken(question)));
            }
            'z' if is_alone && Quiz::suits(&self.history) => {
                self.enter(ask(Asked::Trace(Quiz::next(&self.history))));
            }
            '?' if is_onsite => self.show(Page::Clarifications),
            't' => self.enter(Mode::Typing(Purpose::Test, self.last_test.clone())),
            'u' if is_onsite => self.enter(Mode::Stating),
            'm' if !is_onsite => {
                ensure!(self.interview.restore_stubs()?, "No method is missing.");
                self.has_added_stubs = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn command_of_the_interviewer(&mut self, letter: char) -> Result<()> {
        if letter == 'b' {
            self.show(Page::Beside);
            return Ok(());
        } else if !"123456789+=-x".contains(letter) {
            return Ok(());
        }
        let is_shown = matches!(self.mode, Mode::Showing(Page::Main));
        ensure!(is_shown, "Press v to see the question first.");
        let question = self
            .question
            .as_ref()
            .context("No question is ready yet.")?;
        let rated = |rating| Event::Rated(Rated::new(question, &self.ticks.0, Some(rating), ""));
        let event = match letter {
            '+' => rated(Rating::Strong),
            '=' => rated(Rating::Fair),
            '-' => rated(Rating::Weak),
            'x' => Event::Skipped {
                question: question.id.clone(),
            },
            digit => {
                self.ticks.toggle(digit, question);
                return Ok(());
            }
        };
        self.record(event)?;
        (self.question, self.ticks, self.scroll) = (None, Ticks::default(), 0);
        "Recorded.".clone_into(&mut self.notice);
        Ok(())
    }

    pub(super) fn show(&mut self, page: Page) {
        self.enter(Mode::Showing(page));
    }

    fn enter(&mut self, mode: Mode) {
        (self.mode, self.scroll) = (mode, 0);
    }

    fn take(&mut self, step: Step) -> Result<()> {
        self.show(Page::Main);
        ensure!(!self.is_working(), "Your answer is still being graded.");
        self.notice = match step {
            Step::MoveOn if self.interview.move_on()? => "Moved on.".to_owned(),
            Step::MoveOn => "That was the last stage.".to_owned(),
            Step::Finish => {
                let page = self.interview.finish()?;
                self.interview.feed_the_workspace()?;
                format!("The scorecard is {}.", page.display())
            }
        };
        Ok(())
    }

    /// If it cannot be used, what was typed stays on the screen.
    fn submit_text(&mut self, purpose: Purpose, text: String) -> Result<()> {
        ensure!(!text.is_empty(), "Type something, or press Esc to go back.");
        match purpose {
            Purpose::Note => {
                self.record(Event::Noted { text })?;
                "Noted.".clone_into(&mut self.notice);
            }
            Purpose::Test => {
                self.start_test(text)?;
                self.last_test = self.text_box().cloned().unwrap_or_else(TextBox::new);
            }
        }
        self.show(Page::Main);
        Ok(())
    }

    /// A rating may come after the end, and belongs in the learner's record too.
    fn record(&self, event: Event) -> Result<()> {
        self.interview.record(event)?;
        self.interview.feed_the_workspace()
    }
}
