//! The instructor's page on the whole class.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;

use super::Link;
use super::code::Code;
use super::mistakes::{self, Card};
use crate::number::round;
use crate::owner::plain;
use crate::store::Store;
use crate::{Absentee, Assignment, Attention, Cause, Marked, Results, Student};

#[derive(Serialize)]
struct ClassPage<'a> {
    title: &'a str,
    max_score: f64,
    confinement: &'a str,
    katas: &'a [&'a str],
    cards: Vec<Card<'a>>,
    attention: Vec<Concern<'a>>,
    scores: Option<Scores>,
    rows: Vec<Row<'a>>,
    identical: Vec<IdenticalGroup<'a>>,
    unused: &'a [String],
    private_failures: Vec<PrivateFailure<'a>>,
}

/// Everything to look into that has one cause.
#[derive(Serialize)]
struct Concern<'a> {
    cause: Cause,
    heading: &'static str,
    entries: &'a [Attention],
}

#[derive(Serialize)]
struct Scores {
    count: usize,
    mean: f64,
    median: f64,
    /// How many students have each tenth of the points. The last is those who have them all.
    distribution: [usize; 11],
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Row<'a> {
    Student(&'a Student),
    Absentee(&'a Absentee),
}

#[derive(Serialize)]
struct IdenticalGroup<'a> {
    kata: &'a str,
    is_solution: bool,
    students: Vec<Link<'a>>,
}

#[derive(Serialize)]
struct PrivateFailure<'a> {
    student: Link<'a>,
    marked: &'a Marked,
    code: Code,
}

pub(crate) fn class(assignment: &Assignment, results: &Results, store: &Store) -> Result<String> {
    let katas: Vec<_> = assignment.katas().map(|kata| kata.name).collect();
    let page = ClassPage {
        title: &results.title,
        max_score: results.max_score,
        confinement: &results.confinement,
        katas: &katas,
        cards: mistakes::cards(&results.students, &katas),
        attention: concerns(&results.attention),
        scores: scores(results),
        rows: rows(results),
        identical: identical_groups(results),
        unused: &results.unused,
        private_failures: private_failures(&results.students, store),
    };
    kata_pages::render("class.html", &page)
}

/// `attention` is in order of cause.
fn concerns(attention: &[Attention]) -> Vec<Concern<'_>> {
    attention
        .chunk_by(|entry, next| entry.cause == next.cause)
        .map(|entries| Concern {
            cause: entries[0].cause,
            heading: heading(entries[0].cause),
            entries,
        })
        .collect()
}

fn heading(cause: Cause) -> &'static str {
    match cause {
        Cause::NoUpload => "No file to upload",
        Cause::NotGraded => "Not graded",
        Cause::NotWritten => "Not written in the gradebook",
        Cause::GradeKept => "The gradebook's own grade was kept",
        Cause::GradeReplaced => "The gradebook's own grade was replaced",
        Cause::WrongLanguage => "Answered in another language",
        Cause::Missing => "Sent files, but no answer",
        Cause::Refused => "An answer was refused",
        Cause::Unopened => "An archive could not be opened",
        Cause::WrongFile => "Seems to be the wrong file",
        Cause::Pasted => "Does not compile, as it was pasted",
        Cause::SecondFile => "Needs a second file",
        Cause::Choice => "More than one file could be the answer",
        Cause::ResultKept => "An earlier result was kept",
        Cause::ScoreFell => "The score is lower than in the run before",
        Cause::Download => "About the downloads",
        Cause::Gradebook => "About the gradebook",
        Cause::Adjustments => "About the adjustments",
        Cause::PutAside => "A changed file was put aside",
        Cause::SentNothing => "Sent nothing",
        Cause::Identical => "Identical answers",
        Cause::Other => "Other matters",
    }
}

/// `None` if no one has a score.
fn scores(results: &Results) -> Option<Scores> {
    let students = results.students.iter();
    let mut scores: Vec<f64> = students.filter_map(|student| student.score).collect();
    scores.sort_by(f64::total_cmp);
    let last = scores.len().checked_sub(1)?;
    let mut distribution = [0; 11];
    for score in &scores {
        distribution[(round(10.0 * score / results.max_score) as usize).min(10)] += 1;
    }
    Some(Scores {
        count: scores.len(),
        mean: round(scores.iter().sum::<f64>() / scores.len() as f64),
        median: round(f64::midpoint(scores[last / 2], scores[last.div_ceil(2)])),
        distribution,
    })
}

/// Everyone in the class, by name.
fn rows(results: &Results) -> Vec<Row<'_>> {
    let mut rows: Vec<_> = results.students.iter().map(Row::Student).collect();
    rows.extend(results.absent.iter().map(Row::Absentee));
    rows.sort_by_cached_key(|row| match row {
        Row::Student(student) => plain(&student.name),
        Row::Absentee(absentee) => plain(&absentee.name),
    });
    rows
}

fn identical_groups(results: &Results) -> Vec<IdenticalGroup<'_>> {
    let students = results.students.iter();
    let by_id: HashMap<_, _> = students.map(|student| (&student.id, student)).collect();
    let link = |id| by_id.get(id).copied().map(Link::to);
    results
        .identical
        .iter()
        .map(|group| IdenticalGroup {
            kata: &group.kata,
            is_solution: group.is_solution,
            students: group.ids.iter().filter_map(link).collect(),
        })
        .collect()
}

fn private_failures<'a>(students: &'a [Student], store: &Store) -> Vec<PrivateFailure<'a>> {
    let mut failures = Vec::new();
    for student in students {
        for marked in student.katas.iter().filter(|marked| marked.report.private) {
            failures.push(PrivateFailure {
                student: Link::to(student),
                marked,
                code: Code::behind(marked, student, store),
            });
        }
    }
    failures
}
