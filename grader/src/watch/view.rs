//! The watch screen: a heading, one page that scrolls, and the keys.

use colored::Colorize;
use kata_catalog::Hints;
use kata_grading::{Costing, Studied, Tracing, Verdict};

use super::Watch;
use crate::screen::text::{inert, join, wrap};
use crate::screen::{self, Room, markdown};

/// What the middle of the screen shows.
pub(super) enum Page {
    Verdict,
    Task,
    /// With how many have been given.
    Hints(Hints, usize),
    Trace(Studied<Tracing>),
    Cost(Studied<Box<Costing>>),
    /// With the index of the chosen entry.
    List(usize),
}

impl Watch {
    /// The lines for a terminal of this size. Scrolling is brought within the page.
    pub(super) fn view(&mut self, (width, height): (usize, usize)) -> Vec<String> {
        let room = Room::SCREEN.narrowed(width).scrolling();
        let page = self.page(room);
        let notice = match &*self.notice {
            "" => Vec::new(),
            notice => wrap(notice, room.width),
        };
        let window = height.saturating_sub(2 + notice.len()).max(1);
        if let Page::List(chosen) = self.page {
            self.scroll = (chosen * page.len() / self.entries.len()).saturating_sub(window / 2);
        }
        self.scroll = self.scroll.min(page.len().saturating_sub(window));
        let more = self.scroll + window < page.len();

        let mut lines = vec![self.heading(width)];
        lines.extend(page.into_iter().skip(self.scroll).take(window));
        lines.resize(1 + window, String::new());
        lines.extend(notice.iter().map(|it| it.yellow().bold().to_string()));
        lines.push(self.keys(more));
        lines
    }

    fn heading(&self, width: usize) -> String {
        let track = self
            .entries
            .iter()
            .filter(|it| it.kata.track == self.kata.track);
        let (total, passed) = (
            track.clone().count(),
            track.filter(|it| it.is_passed()).count(),
        );
        let busy = self.check.is_some() || self.study.is_some();
        let right = format!(
            "{}[{:-<total$}] {passed} of {total} passed ",
            if busy { "working...  " } else { "" },
            "#".repeat(passed),
        );
        let left = inert(&format!(" {}", self.workspace.path(self.kata).display()));
        let space = width.saturating_sub(right.len());
        format!("{left:space$.space$}{right}")
            .reversed()
            .to_string()
    }

    fn keys(&self, more: bool) -> String {
        let keys: &[_] = match self.page {
            Page::List(_) => &[
                ("up/down", "choose"),
                ("enter", "open"),
                ("v", "verdict"),
                ("q", "quit"),
            ],
            _ => &[
                ("h", "hint"),
                ("t", "trace"),
                ("c", "cost"),
                match self.page {
                    Page::Verdict => ("s", "task"),
                    _ => ("v", "verdict"),
                },
                ("l", "list"),
                ("n", "next"),
                ("q", "quit"),
            ],
        };
        let keys = keys.iter().chain(more.then_some(&("space", "more")));
        keys.map(|(key, what)| format!(" {} {what} ", key.bold().cyan()))
            .collect()
    }

    fn page(&self, room: Room) -> Vec<String> {
        let width = room.width;
        let mend_first = |report| {
            [
                wrap(screen::MEND_FIRST, width),
                screen::report::render(report, "", room),
            ]
            .concat()
        };
        match (&self.page, &self.report) {
            (Page::Task, _) => screen::task::render(self.kata, width),
            (Page::Hints(hints, given), Some(Ok(report))) => {
                let advice = match *given < hints.steps.len() {
                    true => "Press h again for the next hint.".to_owned(),
                    false => format!(
                        "No more on this. `kata solution {}` has the rest.",
                        self.kata.name
                    ),
                };
                screen::hint::render(report, hints, *given, &advice, width)
            }
            (Page::Trace(Ok(tracing)), _) => screen::trace::render(tracing, width),
            (Page::Cost(Ok(costing)), _) => screen::cost::render(costing, width),
            (Page::Trace(Err(report)) | Page::Cost(Err(report)), _) => mend_first(report),
            (&Page::List(chosen), _) => {
                screen::list::render(&self.entries, Some(self.entries[chosen].kata.name))
            }
            (Page::Verdict | Page::Hints(..), _) => self.verdict(room),
        }
    }

    /// Until the answer is under way, the task has the most room. Then the report has.
    fn verdict(&self, room: Room) -> Vec<String> {
        let task = || screen::task::render(self.kata, room.width);
        match &self.report {
            None => task(),
            Some(Err(error)) => wrap(&format!("Cannot grade: {error:#}"), room.width),
            Some(Ok(report)) if report.verdict == Verdict::Todo => {
                join([task(), screen::report::render(report, "", room)])
            }
            Some(Ok(report)) => {
                let request = match report.passed() {
                    true => "*Done.* Press `c` to see where the moves go, or `n` to move on.",
                    false => self.kata.request(),
                };
                join([
                    markdown::render(request, room.width),
                    screen::report::render(report, "", room),
                ])
            }
        }
    }
}
