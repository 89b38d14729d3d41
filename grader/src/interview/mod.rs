//! An interview's two screens. Each follows the log, so each sees what the other does.

mod grading;
mod keys;
mod view;

use std::time::Duration;

use anyhow::Result;
use kata_grading::{Report, Studied, Tracing};
use kata_interview::{Event as Happening, History, Interview, Question};

use self::grading::Grading;
use crate::asking::{Asking, Ticks};
use crate::console;
use crate::live::{self, Event, Input, Saves, Terminal, TextBox};
use crate::screen::Room;

/// How often the clock and the log are looked at.
const TICK: Duration = Duration::from_millis(250);

/// Whose screen it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seat {
    Candidate,
    Interviewer,
}

/// What the keys are for, at the moment.
enum Mode {
    Showing(Page),
    Typing(Purpose, TextBox),
    /// The candidate is alone, and answers a question.
    Asking(Box<Asking>),
    /// They choose the bound that they submit their answer with.
    Stating,
    /// Asking before a step that cannot be undone.
    Confirming(Step),
}

enum Page {
    /// The verdict, with whatever else each seat needs most.
    Main,
    Task,
    Evidence,
    /// The candidate's code, beside the solution.
    Beside,
    Clarifications,
    /// The answer to the one with this index.
    Clarified(usize),
    Test(Box<Studied<Tracing>>),
}

#[derive(Clone, Copy)]
enum Purpose {
    Note,
    Test,
}

#[derive(Clone, Copy)]
enum Step {
    MoveOn,
    Finish,
}

struct Screen<'a> {
    interview: &'a Interview,
    seat: Seat,
    history: History,
    /// The log's size when it was read.
    log_len: u64,
    grading: Option<Grading>,
    /// The latest report, as the candidate may see it. The log has it only if it is news.
    report: Option<Report>,
    /// Whether the next change to the answer is this screen's own.
    has_added_stubs: bool,
    /// The last trace that the candidate tried, to be run again or changed.
    last_test: TextBox,
    mode: Mode,
    /// The question that the interviewer has in hand. It stays until it is rated or skipped.
    question: Option<Question>,
    ticks: Ticks,
    scroll: usize,
    notice: String,
}

/// Runs a screen until it is left, or the candidate's interview is finished. Without a terminal,
/// it is printed once.
pub(crate) fn open_screen(interview: &Interview, seat: Seat) -> Result<()> {
    let history = interview.history()?;
    if seat == Seat::Interviewer && !history.has_partner() {
        interview.record(Happening::Joined)?;
    }
    let mut screen = Screen {
        interview,
        seat,
        history,
        log_len: 0,
        grading: None,
        report: None,
        has_added_stubs: false,
        last_test: TextBox::new(),
        mode: Mode::Showing(Page::Main),
        question: None,
        ticks: Ticks::default(),
        scroll: 0,
        notice: String::new(),
    };
    screen.catch_up()?;
    if !console::is_interactive() {
        let frame = screen.frame(Room::SCREEN.width);
        console::say(&frame.heading.join(": "))?;
        return console::print(&frame.page);
    }
    let result = screen.run();
    screen.keep_draft().and(result)
}

impl Screen<'_> {
    fn run(&mut self) -> Result<()> {
        let (events, inbox) = live::events();
        if self.seat == Seat::Candidate {
            let saves = Saves::new(
                &self.interview.answer_path(&self.history.plan),
                events.clone(),
            );
            self.grading = Some(Grading::new(saves, events.clone())?);
        }
        let mut terminal = Terminal::open(events)?;
        let mut shown = None;
        while self.seat == Seat::Interviewer || !self.history.is_finished() {
            let (frame, mut scroll) = (self.frame(terminal.size().0), self.scroll);
            // Most ticks change nothing.
            let text = Some((
                frame.heading.clone(),
                frame.page.clone(),
                self.notice.clone(),
            ));
            if text != std::mem::replace(&mut shown, text.clone()) {
                terminal.draw(frame, &mut scroll)?;
                self.scroll = scroll;
            }
            let saves = self.grading.as_mut().map(|grading| &mut grading.saves);
            let next_look = saves.as_ref().map_or(TICK, |saves| saves.until_next_look());
            let event = inbox.recv_timeout(next_look.min(TICK));
            shown.take_if(|_| event.is_ok());
            let result = match event {
                Ok(Event::Touched) => {
                    saves.into_iter().for_each(Saves::look_soon);
                    Ok(())
                }
                Ok(Event::Input(input)) if self.is_leaving(&input) => break,
                Ok(Event::Input(Input::Resize) | Event::Finished) | Err(_) => Ok(()),
                Ok(Event::Input(input)) => self.press(&input),
            };
            if let Err(error) = result.and_then(|()| self.catch_up()) {
                self.notice = format!("{error:#}");
            }
        }
        Ok(())
    }

    /// Takes in finished work, new entries in the log, and a save.
    fn catch_up(&mut self) -> Result<()> {
        self.collect()?;
        let log_len = self.interview.log_path().metadata()?.len();
        if log_len != std::mem::replace(&mut self.log_len, log_len) {
            self.history = self.interview.history()?;
        }
        if self.question.is_none() && self.seat == Seat::Interviewer {
            self.question = self.history.next_question().cloned();
        }
        self.follow_the_answer()
    }

    fn has_passed(&self) -> bool {
        (self.history.latest()).is_some_and(|attempt| attempt.report.passed())
    }

    /// Whatever was being said when the screen closed becomes a note.
    fn keep_draft(&self) -> Result<()> {
        let draft = match &self.mode {
            Mode::Typing(Purpose::Note, text_box) => Some(text_box.text()),
            Mode::Asking(asking) => asking.draft(),
            _ => None,
        };
        match draft.filter(|text| !text.is_empty()) {
            Some(text) => self.interview.record(Happening::Noted {
                text: format!("Left unfinished: {text}"),
            }),
            None => Ok(()),
        }
    }
}
