//! Reports on answers that gave a wrong reply, panicked, or reached a `todo!()`.

use kata_judge::{Call, Evidence, Failure, Fault, Raised, RaisedKind, Remark, Reply, Tag};

use super::Explainer;
use crate::terms::Terms;
use crate::{Drawing, Report, SecondFault, Verdict, containers, drawing, leetcode};

impl Explainer<'_> {
    /// The report on an answer that reached a `todo!()`.
    pub fn unfinished(&self, failure: &Failure) -> Report {
        let place = match &failure.fault {
            Fault::Raised(raised) => self.place(raised),
            _ => String::new(),
        };
        let culprit = self.culprit(&failure.moment);
        let unfinished = self.terms().words.unfinished;
        self.report(Verdict::Todo, format!("{culprit} {unfinished}{place}."))
    }

    pub(super) fn wrong(&self, evidence: &Evidence) -> Report {
        let Evidence {
            failure,
            diagnoses,
            breach,
            ..
        } = evidence;
        let (rules, trace) = (&self.kata.rules, failure.trace());
        let misplaced = breach.and_then(|breach| breach.mistake(rules));
        let diagnosed = diagnoses.iter().map(|diagnosis| diagnosis.mistake);
        let mistakes: Vec<_> = misplaced.into_iter().chain(diagnosed.clone()).collect();

        let mut report = self
            .naming(&mistakes)
            .with_notes(breach.map(|breach| self.breach(breach)));
        let (what, note) = match &failure.fault {
            Fault::WrongReply(_) => ("gave a wrong reply", None),
            Fault::NoSerialOrder => {
                let note = "No order of these operations, done one at a time, gives these replies.";
                ("gave a wrong reply", Some(note.to_owned()))
            }
            Fault::Raised(raised) => (self.terms().words.raised, Some(self.panic(raised))),
        };
        let lesson = match diagnoses.is_empty() {
            true => format!("{} {what}.", self.culprit(&failure.moment)),
            false => self.naming(&diagnosed.collect::<Vec<_>>()).lesson,
        };
        // The trace is no evidence of where the items are kept, so it gets a sentence of its own.
        if misplaced.is_some() {
            let notes = note.into_iter().collect();
            report.second_fault = Some(SecondFault { lesson, notes });
        } else {
            report.lesson = lesson;
            report.notes.extend(note);
        }
        if Call::any_makes_a_second(trace) {
            let key = "`second` makes another instance. `first` drops it, and goes back.";
            report.notes.push(key.to_owned());
        }
        if self.kata.is_leetcode {
            report.leetcode = leetcode::write(self.kata, trace);
        }
        Report {
            counterexample: trace.iter().map(|call| rules.describe(call)).collect(),
            test: kata_suites::counterexample(self.kata, self.text, trace, failure.expected),
            drawing: (!trace.is_empty()).then(|| self.draw(evidence)),
            printed: evidence.printed.clone(),
            ..report
        }
    }

    fn draw(&self, evidence: &Evidence) -> Drawing {
        let (terms, failure) = (self.terms(), &evidence.failure);
        let drawing = match &evidence.replay {
            Some(replay) => drawing::of_replay(&terms, replay),
            None => drawing::of_trace(&terms.rules, failure.trace()),
        };
        if failure.moment.call().is_none() {
            return drawing.remarking("and then it was dropped", None);
        }
        let has_threads = failure.trace().iter().any(Call::is_scheduling);
        let Some(expected) = failure
            .expected
            .filter(|&reply| reply != Reply::Nothing && !has_threads)
        else {
            return drawing;
        };
        let cause = evidence
            .diagnoses
            .first()
            .and_then(|diagnosis| diagnosis.remark);
        drawing.remarking(
            &format!("expected {}", terms.reply(expected)),
            cause.map(|cause| self.remark(cause)),
        )
    }

    /// Completes the phrase "expected 2, but ...".
    fn remark(&self, remark: Remark) -> String {
        let Terms { rules, words } = &self.terms();
        match remark {
            Remark::Panicked => format!("it {}", words.raised),
            Remark::LookRemoved(item) => {
                format!(
                    "{} removed {item}",
                    rules.name(&rules.methods.call(Tag::Look, 0))
                )
            }
            Remark::AtTheFront(item) => format!("{item} was at the front"),
            Remark::OnTop(item) => format!("{item} was on top"),
            Remark::PouredOnTop(item) => format!("{item} was poured on top of it"),
            Remark::LeftInTheInbox => "the transfer left it in the inbox".to_owned(),
            Remark::StillInTheInbox => "it was still in the inbox".to_owned(),
            Remark::FromACopy => "it gave an outdated copy".to_owned(),
            Remark::UncountedStack => "one stack went uncounted".to_owned(),
            Remark::NotEmpty(column) => {
                format!("the {} was not empty", containers::heading(rules, column))
            }
        }
    }

    pub(crate) fn panic(&self, raised: &Raised) -> String {
        let message = match raised.kind {
            RaisedKind::Deadlock => {
                "deadlock: this lock is held by this very thread, or by one that waits for it"
            }
            RaisedKind::Error | RaisedKind::Unfinished => &raised.message,
        };
        let heading = self.terms().words.error_heading;
        format!("{heading}{}: {message}", self.place(raised))
    }

    /// Completes a sentence with where the panic happened, if that was in the answer.
    fn place(&self, raised: &Raised) -> String {
        if raised.is_in_answer {
            format!(" at {}:{}", self.file_name, raised.line)
        } else {
            String::new()
        }
    }
}
