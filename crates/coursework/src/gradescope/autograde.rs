//! Grading one submission inside Gradescope.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use kata_catalog::Language;
use kata_grading::{Confinement, Grader, Report};
use serde_json::{Value, json};

use super::{ASSIGNMENT, FOLDERS, LANGUAGE};
use crate::adjustments::Adjustments;
use crate::assignment::Visibility;
use crate::intake::Intake;
use crate::marking::{self, Marker};
use crate::scoring::Scorer;
use crate::store::Store;
use crate::submission::Submission;
use crate::{Assignment, Marked, Progress, Student};

/// Grades the submission under `root`, which is laid out as `/autograder` is, and writes its
/// `results.json`. `render` makes a report plain text. An error says why it could not be graded.
pub fn autograde(root: &Path, render: fn(&Report) -> String) -> Result<()> {
    let results = grade(root, render);
    let json = match &results {
        Ok(results) => serde_json::to_vec_pretty(results),
        // An error about a kata from a folder may quote its solution.
        Err(_) if root.join("source").join(FOLDERS).exists() => serde_json::to_vec_pretty(
            &not_graded("it is in the autograder's output, which only your instructor sees."),
        ),
        Err(error) => serde_json::to_vec_pretty(&not_graded(&format!("{error:#}"))),
    };
    kata_files::write(&root.join("results/results.json"), json?)?;
    results.map(drop)
}

/// Makes sure that the assignment in `source` can be graded here, and leaves in the cache what
/// would otherwise be built for each submission.
pub fn prepare(source: &Path) -> Result<()> {
    let assignment = assignment_in(source)?;
    let scratch = tempfile::tempdir()?;
    with_confinement(|confinement| {
        Marker::new(assignment.language, confinement, scratch.path())?.rehearse(&assignment)
    })
}

fn assignment_in(source: &Path) -> Result<Assignment> {
    let file = source.join(ASSIGNMENT);
    let language = kata_files::read_text(&source.join(LANGUAGE))?;
    let language = language.and_then(|name| Language::called(&name));
    Assignment::read(file.exists().then_some(&file), language)
}

fn grade(root: &Path, render: fn(&Report) -> String) -> Result<Value> {
    let assignment = assignment_in(&root.join("source"))?;
    // This folder is closed to students' code.
    fs::create_dir_all(root.join("results"))?;
    let scratch = tempfile::tempdir_in(root.join("results"))?;
    let intake = Intake {
        language: assignment.language,
        katas: assignment.katas().collect(),
        store: &Store::in_results(scratch.path()),
        enrolled: Default::default(),
        usernames: Vec::new(),
        wanted: Vec::new(),
    };
    let submission = intake.read_one(&root.join("submission"), scratch.path())?;
    with_confinement(|confinement| {
        let marker = Marker::new(assignment.language, confinement, scratch.path())?;
        let student = mark(&marker, &assignment, &submission)?;
        let tests = match assignment.private_checks {
            Visibility::Visible => student
                .katas
                .iter()
                .map(|marked| test(marked, render))
                .collect(),
            _ => {
                let public = mark(&marker, &without_private_checks(&assignment), &submission)?;
                tests_apart(&assignment, &public, &student, render)
            }
        };
        Ok(results(&student, confinement, tests))
    })
}

/// Gradescope's workers start as root. Anywhere else, or with a toolchain that only root can read,
/// it is Landlock or nothing.
fn with_confinement<T>(work: impl Fn(Confinement) -> Result<T>) -> Result<T> {
    work(Confinement::Account).or_else(|error| {
        match Grader::new()?.confined(Confinement::Landlock) {
            Ok(_) => work(Confinement::Landlock),
            Err(_) => Err(error),
        }
    })
}

struct Silent;

impl Progress for Silent {}

fn mark(marker: &Marker, assignment: &Assignment, submission: &Submission) -> Result<Student> {
    let class = std::slice::from_ref(submission);
    let scorer = Scorer {
        assignment,
        adjustments: &Adjustments::default(),
        reports: &marker.mark_all(assignment, class, &marking::workers(1)?, &Silent)?,
    };
    let student = scorer.students(class, &[]).remove(0);
    if !student.not_graded.is_empty() {
        bail!(student.not_graded.join("\n"));
    }
    Ok(student.for_student())
}

fn without_private_checks(assignment: &Assignment) -> Assignment {
    let mut public = assignment.clone();
    public.tasks.iter_mut().for_each(|task| task.private = None);
    public
}

fn test(marked: &Marked, render: fn(&Report) -> String) -> Value {
    json!({
        "name": marked.report.kata,
        "score": marked.score,
        "max_score": marked.max_score,
        "status": if marked.report.passed() { "passed" } else { "failed" },
        "output": format!("{}\n\n{}", marked.credit, render(&marked.report)),
        "output_format": "text",
    })
}

/// A kata with private checks has two tests, whatever they find. Students see the public one at
/// once, and the other has the points.
fn tests_apart(
    assignment: &Assignment,
    public: &Student,
    whole: &Student,
    render: fn(&Report) -> String,
) -> Vec<Value> {
    let mut tests = Vec::new();
    for ((task, public), whole) in assignment.tasks.iter().zip(&public.katas).zip(&whole.katas) {
        let mut scored = test(whole, render);
        if task.private.is_some() {
            tests.push(json!({
                "name": format!("{}: public checks", task.kata.name),
                "status": if public.report.passed() { "passed" } else { "failed" },
                "output": format!("Your points depend on the private checks too.\n\n{}", render(&public.report)),
                "output_format": "text",
            }));
            scored["visibility"] = json!(assignment.private_checks);
        }
        tests.push(scored);
    }
    tests
}

fn results(student: &Student, confinement: Confinement, tests: Vec<Value>) -> Value {
    let unused = student
        .unused
        .iter()
        .map(|file| format!("Not used: {file}"));
    let notes: Vec<String> = student.warnings.iter().cloned().chain(unused).collect();
    json!({
        "score": student.score,
        "output": notes.join("\n"),
        "output_format": "text",
        "extra_data": { "confinement": confinement.to_string() },
        "tests": tests,
    })
}

/// Gradescope takes no results without a score, so the words must say that this is not one.
fn not_graded(why: &str) -> Value {
    json!({
        "score": 0,
        "output": format!(
            "Not graded, through no fault of yours. The 0 only holds the place of a score. Tell \
             your instructor, who can run it again.\n\nThe reason: {why}"
        ),
        "output_format": "text",
        "extra_data": { "not_graded": why },
    })
}
