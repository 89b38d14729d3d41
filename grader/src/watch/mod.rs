//! `kata watch`: grading on every save.

mod keys;
mod view;

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use kata_catalog::Kata;
use kata_grading::{Grader, Report};
use kata_workspace::Workspace;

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
    kata: &'static Kata,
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
    let (events, inbox) = live::events();
    let mut watch = Watch {
        grader: Grader::new()?,
        saves: Saves::new(&workspace.path(kata), events.clone()),
        workspace,
        events,
        kata,
        check: None,
        study: None,
        report: None,
        entries: Vec::new(),
        page: Page::Verdict,
        scroll: 0,
        notice: String::new(),
    };
    watch.go_to(kata);
    if console::is_interactive() {
        watch.on_screen(&Terminal::open(watch.events.clone())?, &inbox)?;
    } else {
        watch.in_lines(&inbox)?;
    }
    Ok(Exit::Success)
}

impl Watch {
    fn on_screen(&mut self, terminal: &Terminal, inbox: &Receiver<Event>) -> Result<()> {
        loop {
            terminal.draw(&self.view(terminal.size()))?;
            match self.wait(inbox) {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Key(key)) => self.press(key, terminal.size().1),
                Some(Input::Resize) | None => {}
            }
        }
    }

    fn in_lines(&mut self, inbox: &Receiver<Event>) -> Result<()> {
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
        while self.wait(inbox) != Some(Input::Quit) {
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
    fn wait(&mut self, inbox: &Receiver<Event>) -> Option<Input> {
        loop {
            match inbox.recv_timeout(self.saves.until_next_look()) {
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
            }
        }
    }

    fn go_to(&mut self, kata: &'static Kata) {
        self.kata = kata;
        self.report = None;
        self.saves.follow(&self.workspace.path(kata));
        self.start_check();
        let recorded = self.workspace.record(|progress| progress.go_to(kata));
        self.or_notice(recorded);
        self.refresh_entries();
    }

    fn start_check(&mut self) {
        self.notice.clear();
        self.open(Page::Verdict);
        self.check = Some(self.start(|grader, answer| {
            let report = grader.check(answer.kata, &answer.source)?;
            Ok((answer, report))
        }));
    }

    /// Starts `work` on the answer as it was last seen.
    fn start<T: Send + 'static>(&self, work: fn(&Grader, LocatedAnswer) -> Result<T>) -> Job<T> {
        let answer = match self.saves.seen() {
            Some(source) => Ok(LocatedAnswer {
                kata: self.kata,
                source: source.clone(),
                workspace: Some(self.workspace.clone()),
            }),
            // Reading it again gives the reason.
            None => LocatedAnswer::in_workspace(&self.workspace, self.kata),
        };
        Job::start(&self.grader, self.events.clone(), move |grader| {
            work(grader, answer?)
        })
    }

    fn collect(&mut self) {
        if let Some(checked) = Job::take_result(&mut self.check) {
            self.report = Some(checked.map(|(answer, report)| {
                self.or_notice(answer.record(&report));
                report
            }));
            self.refresh_entries();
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
