//! What an interview's screens show.

use colored::Colorize;
use kata_grading::Verdict;

use super::{Mode, Purpose, Screen, Seat, Step};
use crate::live::Frame;
use crate::screen::interview::{heading, hint, labelled, question};
use crate::screen::text::{join, wrap};
use crate::screen::{Room, markdown, report};

impl Screen<'_> {
    pub(super) fn view(&mut self, size: (usize, usize)) -> Vec<String> {
        let mut scroll = self.scroll;
        let lines = self
            .frame(Room::SCREEN.narrowed(size.0).scrolling())
            .lines(size, &mut scroll);
        self.scroll = scroll;
        lines
    }

    pub(super) fn frame(&self, room: Room) -> Frame<'_> {
        let width = room.width;
        let typed = |text: &str| wrap(&format!("> {text}_"), width);
        let page = match (&self.mode, self.seat) {
            (Mode::Typing(Purpose::Question(question), text), _) => {
                join([labelled("Question", &question.ask, width), typed(text)])
            }
            (Mode::Typing(Purpose::Quiz(quiz), text), _) => {
                join([labelled("Question", &quiz.ask, width), typed(text)])
            }
            (Mode::Typing(Purpose::Note, text), _) => {
                join([labelled("Note", "", width), typed(text)])
            }
            (Mode::SelfRating(asked, said), _) => join([
                question(asked, &self.ticks, width),
                wrap(&format!("You said: {said}"), width),
            ]),
            (Mode::Reading, Seat::Candidate) => self.task(width),
            (Mode::Reading, Seat::Interviewer) => {
                let latest = self
                    .history
                    .latest()
                    .map(|attempt| report::render(attempt.report, "", room));
                join([latest.unwrap_or_default(), self.task(width)])
            }
            (_, Seat::Candidate) => self.for_candidate(room),
            (_, Seat::Interviewer) => self.for_interviewer(width),
        };
        let notice = match self.mode {
            Mode::Confirming(Step::MoveOn) => "This stage has not passed. Move on anyway?",
            Mode::Confirming(Step::Finish) => "End the interview, and write the scorecard?",
            _ => &self.notice,
        };
        Frame {
            heading: heading(&self.history, self.interview.now()),
            page,
            notice,
            keys: self.keys(),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let own = match (&self.mode, self.seat) {
            (Mode::Typing(..), _) => return vec![("enter", "done"), ("esc", "back")],
            (Mode::SelfRating(..), _) => {
                return vec![
                    ("1-9", "tick what you said"),
                    ("enter", "record"),
                    ("esc", "back"),
                ];
            }
            (Mode::Confirming(_), _) => return vec![("y", "yes"), ("n", "no")],
            (Mode::Reading, _) => vec![("v", "back")],
            (_, Seat::Interviewer) => vec![("o", "note"), ("v", "evidence")],
            (_, Seat::Candidate) if self.history.has_partner() => vec![("v", "task")],
            (_, Seat::Candidate) => vec![("a", "ask"), ("t", "quiz"), ("v", "task")],
        };
        [
            own,
            vec![("h", "hint"), ("n", "next"), ("e", "end"), ("q", "quit")],
        ]
        .concat()
    }

    fn task(&self, width: usize) -> Vec<String> {
        markdown::render(&self.history.stage().prompt, width)
    }

    /// How the language has changed the plan, until the work begins.
    fn changes(&self, width: usize) -> Vec<String> {
        let has_begun = self.history.stage_index() > 0 || self.history.latest().is_some();
        let changes = self.history.plan.changes().filter(|_| !has_begun);
        changes.map_or(Vec::new(), |changes| markdown::render(&changes, width))
    }

    fn for_candidate(&self, room: Room) -> Vec<String> {
        let path = self.interview.answer_path(&self.history.plan);
        let lead = match &self.report {
            Some(report) if report.passed() => {
                let is_alone =
                    !self.history.has_partner() && self.history.next_question().is_some();
                let advice = if is_alone {
                    "Press `a` for a question, or `n` to move on."
                } else {
                    "Press `n` to move on."
                };
                labelled("Passed", advice, room.width)
            }
            Some(report) if report.verdict != Verdict::Todo && self.history.latest().is_some() => {
                Vec::new()
            }
            _ => join([
                self.task(room.width),
                wrap(
                    &format!("Edit {}. Every save is graded.", path.display()),
                    room.width,
                ),
            ]),
        };
        let given = self
            .history
            .fresh_hint()
            .map(|fresh| hint(fresh, room.width));
        let report = self
            .report
            .as_ref()
            .map(|report| report::render(report, "", room));
        join([
            given.unwrap_or_default(),
            lead,
            self.changes(room.width),
            report.unwrap_or_default(),
        ])
    }

    fn for_interviewer(&self, width: usize) -> Vec<String> {
        let attempt = self.history.latest().map_or(
            vec!["No attempt at this stage yet.".to_owned()],
            |attempt| {
                let number = self.history.attempts().count();
                let headline = format!("Attempt {number}, {}", report::headline(attempt.report));
                let trace = attempt.report.counterexample.join(", ");
                let trace = Some(trace)
                    .filter(|trace| (1..width - 2).contains(&trace.len()))
                    .map(|trace| format!("  {trace}"));
                [
                    vec![headline],
                    wrap(&attempt.report.lesson, width),
                    trace.into_iter().collect(),
                ]
                .concat()
            },
        );
        let next_hint = self
            .history
            .next_hint()
            .map(|hint| labelled("Hint to give, with h", &hint.text, width));
        let question =
            self.question
                .as_ref()
                .map_or(vec!["No question is ready yet.".to_owned()], |next| {
                    let keys = "Tick with 1-9. Then rate: s strong, f fair, w weak. Or skip: x.";
                    [
                        question(next, &self.ticks, width),
                        vec![keys.dimmed().to_string()],
                    ]
                    .concat()
                });
        join([
            attempt,
            self.changes(width),
            next_hint.unwrap_or_default(),
            question,
        ])
    }
}
