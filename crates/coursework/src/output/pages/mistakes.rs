//! The class's mistakes, counted, each with an example to show in a lecture.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kata_grading::{Report, Verdict};
use serde::Serialize;

use super::Link;
use crate::Student;

/// One way to go wrong, and everyone who did.
#[derive(Serialize)]
pub(super) struct Card<'a> {
    topic: Topic<'a>,
    /// A report gives the lesson of its main mistake only, so a second mistake may have none.
    lesson: Option<&'a str>,
    students: Vec<Link<'a>>,
    katas: Vec<InKata<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "kind", content = "title", rename_all = "kebab-case")]
enum Topic<'a> {
    /// The id of a mistake.
    Named(&'a str),
    /// A kind of failure in which no mistake was named.
    Unnamed(&'static str),
}

/// A card's share of one kata.
#[derive(Serialize)]
struct InKata<'a> {
    kata: &'a str,
    students: usize,
    example: &'a Report,
    /// How many of the students have the example's trace.
    alike: usize,
}

/// A card for each topic, the commonest first.
pub(super) fn cards<'a>(students: &'a [Student], katas: &[&'a str]) -> Vec<Card<'a>> {
    let mut by_topic = BTreeMap::<Topic, Vec<(&Student, &Report)>>::new();
    for student in students.iter().filter(|student| !student.sent_nothing) {
        for report in student.katas.iter().map(|marked| &marked.report) {
            for topic in Topic::all_in(report) {
                by_topic.entry(topic).or_default().push((student, report));
            }
        }
    }
    let mut cards: Vec<_> = by_topic
        .into_iter()
        .map(|(topic, failures)| Card::new(topic, &failures, katas))
        .collect();
    cards.sort_by_key(|card| Reverse(card.students.len()));
    cards
}

impl<'a> Card<'a> {
    /// In `failures`, each student's reports are together.
    fn new(topic: Topic<'a>, failures: &[(&'a Student, &'a Report)], katas: &[&'a str]) -> Self {
        let reports = || failures.iter().map(|&(_, report)| report);
        let mut students: Vec<_> = failures.iter().map(|&(student, _)| student).collect();
        students.dedup_by_key(|student| &student.id);
        let in_kata = |&kata: &&'a str| {
            let reports: Vec<_> = reports().filter(|report| report.kata == kata).collect();
            InKata::new(kata, topic, &reports)
        };
        Self {
            topic,
            lesson: reports()
                .find(|report| topic.is_main_mistake_of(report))
                .map(|report| &*report.lesson),
            students: students.into_iter().map(Link::to).collect(),
            katas: katas.iter().filter_map(in_kata).collect(),
        }
    }
}

impl<'a> InKata<'a> {
    /// The example has the commonest public trace, or else a public chart of its cost. A private
    /// one is the last resort.
    fn new(kata: &'a str, topic: Topic, reports: &[&'a Report]) -> Option<Self> {
        let mut trace_counts = BTreeMap::<&[String], usize>::new();
        for report in reports {
            *trace_counts.entry(&report.counterexample).or_default() += 1;
        }
        let alike = |report: &Report| trace_counts[&*report.counterexample];
        let example = reports.iter().min_by_key(|report| {
            let has_no_trace = report.drawing.is_none();
            (
                has_no_trace && report.growth.is_empty(),
                report.private,
                has_no_trace,
                Reverse(alike(report)),
                !topic.is_main_mistake_of(report),
                report.counterexample.len(),
            )
        })?;
        Some(Self {
            kata,
            students: reports.len(),
            example,
            alike: alike(example),
        })
    }
}

impl<'a> Topic<'a> {
    fn all_in(report: &'a Report) -> Vec<Self> {
        if !report.mistakes.is_empty() {
            return report.mistakes.iter().map(|id| Self::Named(id)).collect();
        }
        let title = match report.verdict {
            Verdict::Pass => return Vec::new(),
            Verdict::Fail if report.slow => "Too costly, with no named mistake",
            Verdict::Fail if report.counterexample.is_empty() => "Fails, with no named mistake",
            Verdict::Fail => "A wrong reply or a panic, with no named mistake",
            Verdict::Todo => "Unfinished",
            Verdict::CompileError => "Does not compile",
            Verdict::Timeout => "Runs out of time",
            Verdict::Crash => "Crashes",
            Verdict::Refused => "Refused",
            Verdict::Missing => "No answer among the files sent",
            Verdict::Unmeasured => "Right replies, whose cost cannot be counted",
        };
        vec![Self::Unnamed(title)]
    }

    fn is_main_mistake_of(self, report: &Report) -> bool {
        let main_mistake = report.mistakes.first();
        main_mistake.is_some_and(|id| self == Topic::Named(id))
    }
}

#[cfg(test)]
mod tests {
    use kata_grading::Drawing;

    use super::*;
    use crate::Marked;

    fn failure(kata: &str, mistakes: &[&str], trace: &[&str]) -> Report {
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
        Report {
            mistakes: owned(mistakes),
            counterexample: owned(trace),
            drawing: (!trace.is_empty()).then(Drawing::default),
            ..Report::new(kata, Verdict::Fail, "The lesson.")
        }
    }

    fn private(report: Report) -> Report {
        Report {
            private: true,
            ..report
        }
    }

    /// A student for each report.
    fn class(reports: impl IntoIterator<Item = Report>) -> Vec<Student> {
        let student = |(id, report): (usize, Report)| Student {
            id: id.to_string(),
            katas: vec![Marked {
                report,
                ..Marked::default()
            }],
            ..Student::default()
        };
        reports.into_iter().enumerate().map(student).collect()
    }

    #[test]
    fn second_mistakes_and_unnamed_failures_are_counted() {
        let students = class([
            failure("queue", &["first", "second"], &["peek"]),
            failure("queue", &["first"], &["peek"]),
            Report::new("queue", Verdict::CompileError, ""),
            Report::new("queue", Verdict::Pass, ""),
        ]);
        let counted: Vec<_> = cards(&students, &["queue"])
            .iter()
            .map(|card| {
                let (Topic::Named(title) | Topic::Unnamed(title)) = card.topic;
                (title, card.students.len(), card.lesson)
            })
            .collect();
        let expected = [
            ("first", 2, Some("The lesson.")),
            ("second", 1, None),
            ("Does not compile", 1, None),
        ];
        assert_eq!(counted, expected);
    }

    #[test]
    fn each_kata_shows_its_commonest_public_trace() {
        let in_queue = |trace| failure("queue", &["mistake"], trace);
        let mut reports = vec![in_queue(&["rare"])];
        reports.extend(vec![in_queue(&["more", "common"]); 2]);
        reports.extend(vec![in_queue(&[]); 3]);
        reports.extend(vec![private(in_queue(&["secret"])); 4]);
        reports.push(private(failure("stack", &["mistake"], &["only"])));

        let students = class(reports);
        let cards = cards(&students, &["queue", "stack"]);
        let [queue, stack] = &cards[0].katas[..] else {
            panic!("the mistake was made in two katas");
        };
        assert_eq!(queue.example.counterexample, ["more", "common"]);
        assert_eq!((queue.alike, queue.students), (2, 10));
        assert_eq!(stack.example.counterexample, ["only"]);
    }
}
