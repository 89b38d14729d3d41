//! What an interview's screens show.

use colored::Colorize;
use kata_grading::{Complexity, Report, Verdict};
use kata_interview::Quiz;

use super::{Mode, Page, Purpose, Screen, Seat, Step};
use crate::live::{Frame, Key};
use crate::screen::interview::{self as part, labelled};
use crate::screen::text::{inert, join, wrap};
use crate::screen::{Room, markdown, report, review};

impl Screen<'_> {
    pub(super) fn frame(&self, columns: usize) -> Frame<'_> {
        let room = Room::SCREEN.narrowed(columns).scrolling();
        let width = room.width;
        let page = match &self.mode {
            Mode::Showing(Page::Beside) => self.beside(columns),
            Mode::Showing(page) => self.page(page, room),
            Mode::Confirming(_) => self.page(&Page::Main, room),
            Mode::Typing(Purpose::Note, _) => labelled("Note", "It goes on the scorecard.", width),
            Mode::Typing(Purpose::Test, _) => labelled("Your test", part::HOW_TO_TEST, width),
            Mode::Asking(asking) => asking.page(width),
            Mode::Stating => {
                let choices = Complexity::ALL.iter().zip(1..);
                let choices = choices.map(|(bound, digit)| format!("  {digit}  {bound}"));
                join([
                    labelled("Before it is run", part::ASK_THE_BOUND, width),
                    choices.collect(),
                ])
            }
        };
        let notice = match self.mode {
            Mode::Confirming(Step::MoveOn) => "This stage has not passed. Move on anyway?",
            Mode::Confirming(Step::Finish) => "End the interview, and write the scorecard?",
            _ => &self.notice,
        };
        let [stage, clock] = part::heading(&self.history, self.seat == Seat::Interviewer);
        let busy = if self.is_working() {
            "working...  "
        } else {
            ""
        };
        Frame {
            heading: [stage, format!("{busy}{clock}")],
            page,
            text_box: self.text_box(),
            notice,
            keys: self.keys(),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let page = match &self.mode {
            Mode::Typing(..) => return vec![("enter", "done"), ("esc", "back")],
            Mode::Asking(asking) => return asking.keys(),
            Mode::Stating => return vec![("1-5", "state it, and submit"), ("esc", "back")],
            Mode::Confirming(_) => return vec![("y", "yes"), ("n", "no")],
            Mode::Showing(Page::Clarifications) => return vec![("1-9", "ask"), ("esc", "back")],
            Mode::Showing(page) => page,
        };
        let mut keys = match page {
            Page::Main => vec![("s", "task"), ("e", "evidence")],
            _ => vec![("v", "verdict")],
        };
        if self.seat == Seat::Interviewer {
            keys.extend([("b", "code"), ("o", "note")]);
        } else {
            if self.history.plan.is_onsite {
                keys.extend([("?", "clarify"), ("u", "submit")]);
            }
            keys.push(("t", "trace"));
            if !self.history.has_partner() {
                keys.push(("a", "ask"));
                keys.extend(Quiz::suits(&self.history).then_some(("z", "quiz")));
            }
        }
        keys.extend([("h", "hint"), ("n", "next"), ("f", "finish"), ("q", "quit")]);
        keys
    }

    fn page(&self, page: &Page, room: Room) -> Vec<String> {
        let width = room.width;
        match (page, self.seat) {
            (Page::Task, _) => self.task(width),
            (Page::Evidence, _) => self
                .visible_report()
                .map_or(vec!["No attempt at this stage yet.".to_owned()], |report| {
                    report::render(report, "", room.for_everything())
                }),
            (Page::Clarifications, _) => part::clarifications(&self.history, width),
            (&Page::Clarified(index), _) => {
                let asked = self.history.stage().clarifications.get(index);
                asked.map_or(Vec::new(), |asked| part::clarification(asked, width))
            }
            (Page::Test(tested), _) => part::test(tested, room),
            (Page::Main | Page::Beside, Seat::Candidate) => self.for_candidate(room),
            (Page::Main | Page::Beside, Seat::Interviewer) => self.for_interviewer(width),
        }
    }

    fn visible_report(&self) -> Option<&Report> {
        match self.seat {
            Seat::Candidate => self.report.as_ref(),
            Seat::Interviewer => self.history.latest().map(|attempt| attempt.report),
        }
    }

    /// The prompt, and all that has been said to clarify it.
    fn task(&self, width: usize) -> Vec<String> {
        let asked = self
            .history
            .clarifications()
            .filter(|&(_, was_asked)| was_asked);
        let asked = asked.map(|(asked, _)| part::clarification(asked, width));
        let prompt = markdown::render(&self.history.stage().prompt, width);
        join([prompt].into_iter().chain(asked))
    }

    fn code(&self) -> String {
        let answer = self.interview.answer(&self.history.plan).ok();
        answer.and_then(|answer| answer.text).unwrap_or_default()
    }

    fn beside(&self, columns: usize) -> Vec<String> {
        match self.history.kata() {
            Ok(kata) => {
                review::beside_the_solution("The candidate's", &self.code(), kata, columns.max(40))
            }
            Err(error) => wrap(&format!("{error:#}"), columns),
        }
    }

    /// How the language has changed the plan, until the work begins.
    fn changes(&self, width: usize) -> Vec<String> {
        let has_begun = self.history.stage_index() > 0 || self.history.latest().is_some();
        let changes = self.history.plan.changes().filter(|_| !has_begun);
        changes.map_or(Vec::new(), |changes| markdown::render(&changes, width))
    }

    fn for_candidate(&self, room: Room) -> Vec<String> {
        let width = room.width;
        let hint = (self.history.fresh_hint()).map_or(Vec::new(), |hint| part::hint(hint, width));
        let report =
            (self.report.as_ref()).map_or(Vec::new(), |report| report::render(report, "", room));
        let has_tried = self.history.latest().is_some();
        let bound = part::bound(&self.history, width);
        match &self.report {
            Some(latest) if latest.passed() => {
                let is_alone =
                    !self.history.has_partner() && self.history.next_question().is_some();
                let advice = match is_alone {
                    true => "Press `a` for a question, or `n` to move on.",
                    false => "Press `n` to move on.",
                };
                join([hint, labelled("Passed", advice, width), bound, report])
            }
            Some(latest) if has_tried && latest.verdict != Verdict::Todo => {
                join([hint, bound, report])
            }
            Some(_) if has_tried => join([hint, report, self.task(width)]),
            _ => {
                let path = self.interview.answer_path(&self.history.plan);
                let how = match self.history.plan.is_onsite {
                    true => "Nothing is graded until you submit. Press ? to ask about the problem.",
                    false => "Every save is graded.",
                };
                let how = wrap(&format!("Edit {}. {how}", path.display()), width);
                join([hint, how, self.task(width), self.changes(width), report])
            }
        }
    }

    fn for_interviewer(&self, width: usize) -> Vec<String> {
        let attempt = self.history.latest().map(|attempt| {
            let number = self.history.attempts().count();
            let headline = format!("Attempt {number}, {}", report::headline(attempt.report));
            let trace = attempt.report.counterexample.join(", ");
            let trace = (1..width - 2)
                .contains(&trace.len())
                .then(|| format!("  {trace}"));
            let lesson = wrap(&attempt.report.lesson, width);
            [
                vec![headline],
                lesson,
                Vec::from_iter(trace),
                part::bound(&self.history, width),
            ]
            .concat()
        });
        let hint = self.history.next_hint();
        let hint = hint.map(|hint| labelled("Hint to give, with h", &hint.text, width));
        let question = self.question.as_ref().map(|next| {
            let keys = "Tick with 1-9. Then rate: + strong, = fair, - weak. Or skip: x.";
            [
                part::question(next, &self.ticks.0, width),
                vec![keys.dimmed().to_string()],
            ]
            .concat()
        });
        let heading = |text: &str| vec![text.bold().to_string()];
        let code = inert(&self.code()).lines().map(String::from).collect();
        join([
            attempt.unwrap_or(vec!["No attempt at this stage yet.".to_owned()]),
            self.changes(width),
            hint.unwrap_or_default(),
            question.unwrap_or(vec!["No question is ready yet.".to_owned()]),
            [heading("The task"), self.task(width)].concat(),
            [heading("The code"), code].concat(),
        ])
    }
}
