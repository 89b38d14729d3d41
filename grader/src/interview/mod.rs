//! An interview's two screens. Each follows the log, so each sees what the other does.

mod keys;
mod view;

use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use kata_grading::{Grader, Report, Source};
use kata_interview::{Event as Happening, History, Interview, Question, Quiz};

use crate::console;
use crate::live::{self, Event, Input, Job, Saves, Terminal};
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
    Following,
    /// Showing the stage's task in full, or the latest attempt's evidence to the interviewer.
    Reading,
    /// Typing a line.
    Typing(Purpose, String),
    /// The candidate ticks the points that they made, having said this.
    SelfRating(Box<Question>, String),
    /// Asking before a step that cannot be undone.
    Confirming(Step),
}

enum Purpose {
    Question(Box<Question>),
    Quiz(Quiz),
    Note,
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
    /// Only the candidate's screen grades.
    grading: Option<Grading>,
    /// The report on the answer as it is now, which the log has only if it is news.
    report: Option<Report>,
    mode: Mode,
    /// The question that the interviewer has in hand.
    question: Option<Question>,
    /// The indices of the boxes that are ticked.
    ticks: Vec<usize>,
    scroll: usize,
    notice: String,
}

struct Grading {
    grader: Grader,
    events: Sender<Event>,
    saves: Saves,
    /// The stage that was last checked, and the check if it is still under way.
    stage: Option<usize>,
    job: Option<Job<(Source, Report)>>,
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
        mode: Mode::Following,
        question: None,
        ticks: Vec::new(),
        scroll: 0,
        notice: String::new(),
    };
    screen.catch_up()?;
    if !console::is_interactive() {
        let frame = screen.frame(Room::SCREEN.scrolling());
        console::say(&frame.heading.join(": "))?;
        return console::print(&frame.page);
    }

    let (events, inbox) = live::events();
    if seat == Seat::Candidate {
        let saves = Saves::new(&interview.answer_path(&screen.history.plan), events.clone());
        screen.grading = Some(Grading {
            grader: Grader::new()?,
            events: events.clone(),
            saves,
            stage: None,
            job: None,
        });
    }
    let terminal = Terminal::open(events)?;
    let mut shown = Vec::new();
    while seat == Seat::Interviewer || !screen.history.is_finished() {
        let lines = screen.view(terminal.size());
        if lines != shown {
            terminal.draw(&lines)?;
            shown = lines;
        }
        let next_look = screen
            .grading
            .as_ref()
            .map_or(TICK, |grading| grading.saves.until_next_look());
        let result = match inbox.recv_timeout(next_look.min(TICK)) {
            Ok(Event::Input(input)) if screen.is_leaving(input) => break,
            Ok(Event::Input(Input::Key(key))) => screen.press(key, terminal.size().1),
            Ok(event) => {
                match (event, &mut screen.grading) {
                    (Event::Touched, Some(grading)) => grading.saves.look_soon(),
                    (Event::Input(_), _) => shown.clear(),
                    _ => {}
                }
                Ok(())
            }
            Err(_) => Ok(()),
        };
        if let Err(error) = result.and_then(|()| screen.catch_up()) {
            screen.notice = format!("{error:#}");
        }
    }
    screen.keep_draft()
}

impl Screen<'_> {
    /// Takes in a finished check, new entries in the log, and a save.
    fn catch_up(&mut self) -> Result<()> {
        if let Some(grading) = &mut self.grading
            && let (Some(checked), Some(stage)) =
                (Job::take_result(&mut grading.job), grading.stage)
        {
            let (source, report) = checked?;
            // Code that was written ahead passes a stage untouched, which the log must hear of.
            let passes_untouched = report.passed() && self.history.latest().is_none();
            if passes_untouched
                || !self
                    .history
                    .is_latest(source.text.as_deref().unwrap_or_default())
            {
                self.interview.record_attempt(stage, &source, &report)?;
            }
            self.report = Some(report.for_candidate());
        }

        let log_len = self.interview.log_path().metadata()?.len();
        if log_len != std::mem::replace(&mut self.log_len, log_len) {
            self.history = self.interview.history()?;
            // A question that is being ticked stays, whatever the candidate saves meanwhile.
            if self.ticks.is_empty() {
                self.question = self.history.next_question().cloned();
            }
        }

        if let Some(grading) = &mut self.grading {
            let stage = Some(self.history.stage_index());
            let before = std::mem::replace(&mut grading.stage, stage);
            let is_new_stage = before != stage;
            if is_new_stage {
                (self.report, self.scroll) = (None, 0);
                grading
                    .saves
                    .follow(&self.interview.answer_path(&self.history.plan));
            }
            if grading.saves.has_news() || is_new_stage {
                self.notice = match before.filter(|_| is_new_stage) {
                    Some(_) => "The answer has been added to. Reload it in your editor.".to_owned(),
                    None => String::new(),
                };
                let (kata, source) = (self.history.kata()?, grading.saves.seen().cloned());
                let source =
                    source.map_or_else(|| self.interview.answer(&self.history.plan), Ok)?;
                let check = move |grader: &Grader| {
                    grader.check(kata, &source).map(|report| (source, report))
                };
                grading.job = Some(Job::start(&grading.grader, grading.events.clone(), check));
            }
        }
        Ok(())
    }

    /// Whatever was being typed when the screen closed becomes a note.
    fn keep_draft(&self) -> Result<()> {
        match &self.mode {
            Mode::Typing(_, text) | Mode::SelfRating(_, text) if !text.trim().is_empty() => {
                self.interview.record(Happening::Noted {
                    text: format!("Left unfinished: {text}"),
                })
            }
            _ => Ok(()),
        }
    }
}
