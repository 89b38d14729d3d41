//! What the watch screen shows.

use kata_catalog::Hints;
use kata_grading::{Costing, Report, Studied, Tracing, Verdict};

use super::Watch;
use crate::live::Frame;
use crate::screen::text::{join, wrap};
use crate::screen::{self, Room, markdown};

/// What the middle of the screen shows.
pub(super) enum Page {
    Verdict,
    /// The whole report.
    Evidence,
    Task,
    /// With how many have been given.
    Hints(Hints, usize),
    Trace(Studied<Tracing>),
    Cost(Studied<Box<Costing>>),
    /// With the index of the chosen entry.
    List(usize),
}

impl Watch {
    pub(super) fn view(&mut self, (width, height): (usize, usize)) -> Vec<String> {
        let page = self.page(Room::SCREEN.narrowed(width).scrolling());
        if let Page::List(chosen) = self.page {
            self.scroll = (chosen * page.len() / self.entries.len()).saturating_sub(height / 2);
        }
        let frame = Frame {
            heading: self.heading(),
            page,
            keys: self.keys(),
            notice: &self.notice,
        };
        frame.lines((width, height), &mut self.scroll)
    }

    fn heading(&self) -> [String; 2] {
        let track = self
            .entries
            .iter()
            .filter(|entry| entry.kata.track == self.kata.track);
        let (total, passed) = (
            track.clone().count(),
            track.filter(|entry| entry.is_passed()).count(),
        );
        let busy = if self.check.is_some() || self.study.is_some() {
            "working...  "
        } else {
            ""
        };
        let progress = format!(
            "{busy}[{:-<total$}] {passed} of {total} passed",
            "#".repeat(passed)
        );
        [
            self.workspace.path(self.kata).display().to_string(),
            progress,
        ]
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let other_page = match self.page {
            Page::List(_) => {
                return vec![
                    ("up/down", "choose"),
                    ("enter", "open"),
                    ("v", "verdict"),
                    ("q", "quit"),
                ];
            }
            Page::Verdict => ("s", "task"),
            _ => ("v", "verdict"),
        };
        let onward = match &self.report {
            Some(Ok(report)) if !report.passed() => ("e", "evidence"),
            _ => ("n", "next"),
        };
        vec![
            ("h", "hint"),
            ("t", "trace"),
            ("c", "cost"),
            other_page,
            ("l", "list"),
            onward,
            ("q", "quit"),
        ]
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
            (Page::Task, _) => screen::task::render(self.kata, Some(&self.workspace), width),
            (Page::Hints(hints, given), Some(Ok(report))) => {
                let advice = match *given < hints.steps.len() {
                    true => "Press h again for the next hint.".to_owned(),
                    false if self.workspace.is_handout() => "No more on this.".to_owned(),
                    false => format!(
                        "No more on this. `kata solution {}` has the rest.",
                        self.kata.name
                    ),
                };
                screen::hint::render(report, hints, *given, &advice, width)
            }
            (Page::Trace(Studied::Done(tracing)), _) => screen::trace::render(tracing, width),
            (Page::Cost(Studied::Done(costing)), _) => screen::cost::render(costing, width),
            (Page::Trace(Studied::Stopped(report)) | Page::Cost(Studied::Stopped(report)), _) => {
                mend_first(report)
            }
            (&Page::List(chosen), _) => {
                screen::list::render(&self.entries, Some(self.entries[chosen].kata.name))
            }
            (Page::Evidence, Some(Ok(report))) => {
                screen::report::render(report, "", room.for_everything())
            }
            (Page::Verdict | Page::Evidence | Page::Hints(..), _) => self.verdict(room),
        }
    }

    /// Until the answer is under way, the task has the most room. Then the report has.
    fn verdict(&self, room: Room) -> Vec<String> {
        let task = || screen::task::render(self.kata, Some(&self.workspace), room.width);
        match &self.report {
            None => task(),
            Some(Err(error)) => wrap(&format!("Cannot grade: {error:#}"), room.width),
            Some(Ok(report)) if report.verdict == Verdict::Todo => {
                join([task(), screen::report::render(report, "", room)])
            }
            Some(Ok(report)) if report.passed() => {
                let next = "*Done.* Press `c` to see where the moves go, or `n` to move on.";
                join([
                    markdown::render(next, room.width),
                    screen::report::render(report, "", room),
                ])
            }
            Some(Ok(report)) => join([
                screen::report::gist(report, room.width),
                markdown::render(next_step(report), room.width),
            ]),
        }
    }
}

fn next_step(report: &Report) -> &'static str {
    match report.printed.is_empty() {
        true => "Next: press `h` for a hint.",
        false => "Next: press `e` to see what your answer printed.",
    }
}
