//! What the watch screen shows.

use kata_catalog::Hints;
use kata_grading::{Costing, Report, Review, Studied, Tracing, Verdict};
use kata_workspace::Standing;

use super::Watch;
use crate::asking::Asking;
use crate::live::{Frame, Key, TextBox};
use crate::screen::text::{join, wrap};
use crate::screen::{self, Room, markdown};
use crate::study;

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
    Review(Review),
    /// Asking whether to end a drill with the solution.
    GivingUp,
    /// A question between drills.
    Question(Box<Asking>),
    /// Nothing more is due, as this sentence says.
    Rest(String),
}

impl Watch {
    /// What to draw. A list moves `scroll` to follow the choice.
    pub(super) fn frame(&self, (width, height): (usize, usize), scroll: &mut usize) -> Frame<'_> {
        let page = match &self.page {
            Page::Review(review) => screen::review::render(self.kata, review, width.max(40)),
            _ => self.page(Room::SCREEN.narrowed(width).scrolling()),
        };
        if let Page::List(chosen) = self.page {
            *scroll = (chosen * page.len() / self.entries.len()).saturating_sub(height / 2);
        }
        let is_busy = self.check.is_some() || self.study.is_some();
        let busy = if is_busy { "working...  " } else { "" };
        let status = (self.drill.as_ref()).map_or_else(|| self.passes(), screen::drill::clock);
        Frame {
            heading: [self.path().display().to_string(), format!("{busy}{status}")],
            page,
            text_box: self.text_box(),
            keys: self.keys(),
            notice: &self.notice,
        }
    }

    pub(super) fn text_box(&self) -> Option<&TextBox> {
        match &self.page {
            Page::Question(asking) => asking.text_box(),
            _ => None,
        }
    }

    fn passes(&self) -> String {
        let track = self
            .entries
            .iter()
            .filter(|entry| entry.kata.track == self.kata.track);
        let (total, passed) = (
            track.clone().count(),
            track.filter(|entry| entry.is_passed()).count(),
        );
        format!(
            "[{:-<total$}] {passed} of {total} passed",
            "#".repeat(passed)
        )
    }

    fn keys(&self) -> Vec<Key> {
        let other_page = match &self.page {
            Page::List(_) => {
                return vec![
                    ("up/down", "choose"),
                    ("enter", "open"),
                    ("v", "verdict"),
                    ("q", "quit"),
                ];
            }
            Page::Question(asking) => return asking.keys(),
            Page::GivingUp => return vec![("y", "yes"), ("v", "back")],
            Page::Rest(_) => return vec![("q", "quit")],
            Page::Verdict => ("s", "task"),
            _ => ("v", "verdict"),
        };
        let has_passed = matches!(&self.report, Some(Ok(report)) if report.passed());
        let mut keys = vec![("h", "hint"), ("t", "trace"), ("c", "cost"), other_page];
        keys.extend(self.drill.is_none().then_some(("l", "list")));
        keys.extend(self.is_drilling().then_some(("r", "reveal")));
        match self
            .drill
            .as_ref()
            .map_or(has_passed, |drill| drill.is_over())
        {
            true => keys.extend([("b", "beside"), ("n", "next")]),
            false => keys.push(("e", "evidence")),
        }
        keys.push(("q", "quit"));
        keys
    }

    fn task(&self, width: usize) -> Vec<String> {
        match self.drill {
            Some(_) => screen::drill::task(self.kata, width),
            None => screen::task::render(self.kata, Some(&self.workspace), width),
        }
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
            (Page::Task, _) => self.task(width),
            (Page::Question(asking), _) => asking.page(width),
            (Page::GivingUp, _) => wrap(
                "See the solution? That ends the drill, and it comes back tomorrow.",
                width,
            ),
            (Page::Rest(news), _) => markdown::render(news, width),
            (Page::Hints(hints, given), None | Some(Ok(_))) => {
                let untried = study::untried(self.kata);
                let report = self.report.iter().flatten().next().unwrap_or(&untried);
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
            (Page::Verdict | Page::Evidence | Page::Hints(..) | Page::Review(_), _) => {
                self.verdict(room)
            }
        }
    }

    /// Until the answer is under way, the task has the most room. Then the report has.
    fn verdict(&self, room: Room) -> Vec<String> {
        let entry = (self.entries.iter()).find(|entry| entry.kata.name == self.kata.name);
        if let Some(drill) = self.drill.as_ref().filter(|drill| drill.is_over()) {
            let schedule = entry.and_then(|entry| entry.schedule).unwrap_or_default();
            let result = screen::drill::result(drill, schedule);
            let next = "Press `b` to see it beside the solution, or `n` to go on.";
            let reports = self.report.iter().flatten();
            return join([
                markdown::render(&format!("**{result}** {next}"), room.width),
                reports
                    .flat_map(|report| screen::report::gist(report, room.width))
                    .collect(),
            ]);
        }
        let is_begun = self.drill.is_some()
            || entry.is_some_and(|entry| entry.standing != Some(Standing::New));
        match &self.report {
            None => self.task(room.width),
            Some(Err(error)) => wrap(&format!("Cannot grade: {error:#}"), room.width),
            Some(Ok(report)) if report.verdict == Verdict::Todo && is_begun => join([
                screen::report::render(report, "", room),
                self.task(room.width),
            ]),
            Some(Ok(report)) if report.verdict == Verdict::Todo => join([
                screen::task::words(self.kata, Some(&self.workspace), room.width),
                screen::report::render(report, "", room),
                screen::task::kit(self.kata, room.width),
            ]),
            Some(Ok(report)) if report.passed() => {
                let next = "*Done.* Press `c` for the cost, `b` for the solution beside yours, or `n` to move on.";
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
        _ if report.errors.len() > 1 => "Next: press `e` for the other errors.",
        true => "Next: press `h` for a hint.",
        false => "Next: press `e` to see what your answer printed.",
    }
}
