//! `kata watch`: grading on every save.

mod drill;
mod keys;
mod view;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use kata_catalog::Kata;
use kata_grading::{Grader, Report, Source};
use kata_workspace::{Drill, Workspace};

pub(crate) use self::drill::run as drill;
use self::view::Page;
use crate::live::{self, Event, Input, Job, Saves, Terminal};
use crate::screen::list::Entry;
use crate::study::{self, LocatedAnswer};
use crate::{Exit, console, screen};

/// Everything on the screen, and the work under way.
struct Watch {
    workspace: Workspace,
    grader: Grader,
    events: Sender<Event>,
    inbox: Receiver<Event>,
    kata: &'static Kata,
    /// With one, its file is graded in place of the learner's answer.
    drill: Option<Drill>,
    saves: Saves,
    check: Option<Job<(LocatedAnswer, Report)>>,
    /// The work on a page that takes time.
    study: Option<Job<Page>>,
    /// The latest report, or the reason why there can be none.
    report: Option<Result<Report>>,
    entries: Vec<Entry>,
    page: Page,
    scroll: usize,
    /// One line of news, shown until the next key or save.
    notice: String,
}

pub(crate) fn run(named: Option<&'static Kata>) -> Result<Exit> {
    let workspace = Workspace::find()?;
    let kata = study::kata_in(&workspace, named)?;
    Watch::new(workspace, kata, None)?.run()
}

impl Watch {
    fn new(workspace: Workspace, kata: &'static Kata, drill: Option<Drill>) -> Result<Self> {
        let (events, inbox) = live::events();
        Ok(Self {
            grader: Grader::new()?,
            saves: Saves::new(&workspace.path(kata), events.clone()),
            workspace,
            events,
            inbox,
            kata,
            drill,
            check: None,
            study: None,
            report: None,
            entries: Vec::new(),
            page: Page::Verdict,
            scroll: 0,
            notice: String::new(),
        })
    }

    fn run(mut self) -> Result<Exit> {
        self.go_to(self.kata);
        match console::is_interactive() {
            true => self.on_screen(Terminal::open(self.events.clone())?)?,
            false => self.in_lines()?,
        }
        Ok(Exit::Success)
    }

    fn on_screen(&mut self, mut terminal: Terminal) -> Result<()> {
        loop {
            let mut scroll = self.scroll;
            terminal.draw(self.frame(terminal.size(), &mut scroll), &mut scroll)?;
            self.scroll = scroll;
            match self.wait() {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Resize) | None => {}
                Some(input) => self.press(&input),
            }
        }
    }

    fn in_lines(&mut self) -> Result<()> {
        let room = console::room();
        console::print(&screen::task::render(
            self.kata,
            Some(&self.workspace),
            room.width,
        ))?;
        console::say(&format!(
            "\nWatching {}.",
            self.workspace.path(self.kata).display()
        ))?;
        while self.wait() != Some(Input::Quit) {
            match self.report.take() {
                Some(Ok(report)) => {
                    console::say(&std::mem::take(&mut self.notice))?;
                    console::print(&screen::report::render(&report, "", room))?;
                }
                Some(Err(error)) => console::error(&error),
                None => {}
            }
        }
        Ok(())
    }

    /// Waits until the user does something, or there is something new to show.
    fn wait(&mut self) -> Option<Input> {
        loop {
            match self.inbox.recv_timeout(self.saves.until_next_look()) {
                Ok(Event::Input(input)) => return Some(input),
                Ok(Event::Touched) => self.saves.look_soon(),
                Ok(Event::Finished) => {
                    self.collect();
                    return None;
                }
                Err(_) => {}
            }
            if self.saves.has_news() {
                self.start_check();
                return None;
            } else if self.is_drilling() {
                // Its clock has moved on.
                return None;
            }
        }
    }

    /// The file that is graded.
    fn path(&self) -> PathBuf {
        match &self.drill {
            Some(drill) => self.workspace.drill_path(drill),
            None => self.workspace.path(self.kata),
        }
    }

    fn go_to(&mut self, kata: &'static Kata) {
        self.kata = kata;
        self.report = None;
        self.saves.follow(&self.path());
        self.open(Page::Verdict);
        self.start_check();
        if self.drill.is_none() {
            let recorded = self.workspace.record(|progress| progress.go_to(kata));
            self.or_notice(recorded);
        }
        self.refresh_entries();
    }

    fn start_check(&mut self) {
        self.notice.clear();
        self.study = None;
        let text = self.saves.seen().and_then(|source| source.text.as_deref());
        if (self.drill.as_ref().zip(text)).is_some_and(|(drill, text)| drill.is_blank(text)) {
            (self.check, self.report) = (None, None);
            return;
        }
        self.check = Some(self.start(|grader, answer| {
            let report = grader.check(answer.kata, &answer.source)?;
            Ok((answer, report))
        }));
    }

    /// Starts `work` on the answer as it was last seen.
    fn start<T: Send + 'static>(&self, work: fn(&Grader, LocatedAnswer) -> Result<T>) -> Job<T> {
        // Reading it again gives the reason why it was not seen.
        let source = match (self.saves.seen(), &self.drill) {
            (Some(source), _) => Ok(source.clone()),
            (None, Some(_)) => Source::read(&self.path()),
            (None, None) => self.workspace.answer(self.kata),
        };
        let answer = source.map(|source| LocatedAnswer {
            kata: self.kata,
            source,
            workspace: self.drill.is_none().then(|| self.workspace.clone()),
        });
        Job::start(&self.grader, self.events.clone(), move |grader| {
            work(grader, answer?)
        })
    }

    fn collect(&mut self) {
        if let Some(checked) = Job::take_result(&mut self.check) {
            let is_news = self.report.is_some() || self.drill.is_some();
            if is_news {
                // It was about the last verdict.
                self.notice.clear();
            }
            self.report = Some(checked.map(|(answer, report)| {
                self.or_notice(answer.record(&report));
                let noted = self.in_drill(|drill| drill.note(&report));
                self.or_notice(noted);
                match self.drill {
                    Some(_) => report.for_a_drill(),
                    None => report,
                }
            }));
            self.refresh_entries();
            if is_news && !matches!(self.page, Page::Question(_)) {
                (self.page, self.scroll) = (Page::Verdict, 0);
            }
        }
        if let Some(page) =
            Job::take_result(&mut self.study).and_then(|result| self.or_notice(result))
        {
            self.open(page);
        }
    }

    fn open(&mut self, page: Page) {
        (self.page, self.scroll, self.study) = (page, 0, None);
    }

    fn refresh_entries(&mut self) {
        let progress = self.or_notice(self.workspace.progress());
        self.entries = Entry::all(Some(&self.workspace), &progress.unwrap_or_default());
    }

    /// The value, if there is one. An error becomes the notice.
    fn or_notice<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.notice = error.to_string()).ok()
    }
}
