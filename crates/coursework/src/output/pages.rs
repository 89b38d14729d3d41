//! What the class page and the feedback pages show.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use kata_grading::Report;
use serde::Serialize;

use crate::number::round;
use crate::store::Store;
use crate::{Assignment, Marked, Results, Student};

/// An answer that is longer than this is not shown.
const LONGEST_SOURCE: usize = 50_000;

#[derive(Serialize)]
struct FeedbackPage<'a> {
    title: &'a str,
    student: Student,
    /// The answer behind each of the student's reports.
    sources: Vec<Option<String>>,
}

#[derive(Serialize)]
struct ClassPage<'a> {
    results: &'a Results,
    katas: Vec<&'static str>,
    attention: Vec<String>,
    mean: Option<f64>,
    median: Option<f64>,
    /// How many students have each tenth of the points. The last is those who have them all.
    distribution: [usize; 11],
    mistakes: Vec<Mistake<'a>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    id: &'a str,
    /// Each one's name and feedback page.
    students: Vec<(&'a str, &'a str)>,
    example: &'a Report,
}

pub(super) fn feedback(title: &str, student: &Student, store: &Store) -> Result<String> {
    let source = |marked: &Marked| store.get(marked.fingerprint.as_ref()?).ok();
    let is_shown = |text: &String| text.len() <= LONGEST_SOURCE;
    let page = FeedbackPage {
        title,
        student: student.for_student(),
        sources: student
            .katas
            .iter()
            .map(|it| source(it).filter(is_shown))
            .collect(),
    };
    kata_pages::render("feedback.html", &page)
}

pub(super) fn class(assignment: &Assignment, results: &Results, _store: &Store) -> Result<String> {
    let mut scores: Vec<f64> = results.students.iter().filter_map(|it| it.score).collect();
    scores.sort_by(f64::total_cmp);
    let mut distribution = [0; 11];
    for score in &scores {
        distribution[(round(10.0 * score / results.max_score) as usize).min(10)] += 1;
    }
    let last = scores.len().checked_sub(1);
    let page = ClassPage {
        results,
        katas: assignment.katas().map(|kata| kata.name).collect(),
        attention: results
            .attention
            .iter()
            .map(|entry| entry.text.clone())
            .collect(),
        mean: last.map(|_| round(scores.iter().sum::<f64>() / scores.len() as f64)),
        median: last.map(|last| round(f64::midpoint(scores[last / 2], scores[last.div_ceil(2)]))),
        distribution,
        mistakes: mistakes(results),
    };
    kata_pages::render("class.html", &page)
}

/// The main mistakes, by how many students made them, each with its shortest example.
fn mistakes(results: &Results) -> Vec<Mistake<'_>> {
    let mut by_id = BTreeMap::new();
    for student in &results.students {
        for example in student.katas.iter().map(|marked| &marked.report) {
            let Some(id) = example.mistakes.first() else {
                continue;
            };
            let mistake = by_id.entry(id).or_insert(Mistake {
                id,
                students: Vec::new(),
                example,
            });
            mistake.students.push((&student.name, &student.feedback));
            mistake.students.dedup();
            if example.counterexample.len() < mistake.example.counterexample.len() {
                mistake.example = example;
            }
        }
    }
    let mut mistakes: Vec<_> = by_id.into_values().collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));
    mistakes
}
