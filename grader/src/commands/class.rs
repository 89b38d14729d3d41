//! The instructor's commands: `kata grade`, `handout` and `gradescope`.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use kata_coursework::gradescope::{self, Origin};
use kata_coursework::{Assignment, Cause, ClassRun, Progress, Results};
use kata_grading::{Confinement, Grader, Report};

use crate::cli::{AssignmentFile, Grade, Gradescope};
use crate::screen::text::{self, count};
use crate::screen::{self, Room};
use crate::{Exit, console};

struct Bar(ProgressBar);

impl Progress for Bar {
    fn begin(&self, answers: usize) {
        self.0.set_length(answers as u64);
    }

    fn advance(&self) {
        self.0.inc(1);
    }
}

fn read(file: &AssignmentFile) -> Result<Assignment> {
    Assignment::read(file.path.as_deref(), file.language)
}

pub(super) fn grade(arguments: &Grade) -> Result<Exit> {
    let assignment = read(&arguments.assignment)?;
    let run = ClassRun {
        assignment: &assignment,
        downloads: &arguments.downloads,
        out: &arguments.out,
        gradebook: arguments.gradebook.as_deref(),
        column: arguments.column.as_deref(),
        overwrite: arguments.overwrite,
        adjustments: arguments.adjustments.as_deref(),
        confinement: if arguments.unconfined {
            Confinement::None
        } else {
            Confinement::Landlock
        },
        jobs: arguments.jobs.map_or(0, usize::from),
        render: plain_text,
    };
    if let Err(error) = Grader::new()?.confined(run.confinement) {
        bail!("{error}. To run it with your own rights, add `--unconfined`");
    }

    let style =
        ProgressStyle::with_template("Grading {bar:40} {pos} of {len} answers, {eta} left")?;
    let bar = Bar(ProgressBar::no_length().with_style(style));
    // Reports go into files, and the summary has no colour.
    colored::control::set_override(false);
    let results = run.grade(&bar);
    bar.0.finish_and_clear();
    let results = results.map_err(|error| match arguments.out.join("results.json").exists() {
        true => anyhow!(
            "{error:#}\nThe files in {} are not up to date until a run succeeds.",
            arguments.out.display()
        ),
        false => error,
    })?;
    summarise(&results, arguments, bar.0.position())?;
    if arguments.gradebook.is_some() && !results.has_filled_gradebook() {
        let why = results
            .attention
            .iter()
            .find(|entry| entry.cause == Cause::NoUpload);
        bail!(
            "no grade was written. {}",
            why.map_or("", |entry| &entry.text)
        );
    }
    Ok(if results.is_complete() {
        Exit::Success
    } else {
        Exit::CouldNotGrade
    })
}

fn summarise(results: &Results, arguments: &Grade, afresh: u64) -> Result<()> {
    let graded = results
        .students
        .iter()
        .filter(|student| student.not_graded.is_empty())
        .count();
    console::say(&format!(
        "Graded {graded} of {}, checking {}. Confinement: {}.",
        count(results.students.len(), "student"),
        count(afresh, "new answer"),
        results.confinement
    ))?;
    // The most pressing come last, where they stay on the screen.
    for same_cause in results.attention.chunk_by(|a, b| a.cause == b.cause).rev() {
        for entry in same_cause {
            let line = match &*entry.id {
                "" => entry.text.clone(),
                id => format!(
                    "[{id}] {} See {}.",
                    entry.text,
                    arguments.out.join(&entry.link).display()
                ),
            };
            console::print(&text::fill(
                &text::inert(&line),
                console::room().width,
                "  - ",
            ))?;
        }
    }

    let path = |name: &str| arguments.out.join(name).display().to_string();
    let mut advice = format!("Open {}", path("index.html"));
    match &results.upload {
        Some(file) => advice += &format!(", and upload {}.", path(file)),
        None => advice += ".",
    }
    if arguments.gradebook.is_none() {
        advice += &match results.upload {
            Some(_) => " That replaces any grade that is there: give `--gradebook` to keep those."
                .to_owned(),
            None => format!(
                " The scores are in {}, for your own use.",
                path("gradebook.csv")
            ),
        };
    }
    if let Some(file) = results
        .feedback_upload
        .as_ref()
        .filter(|_| results.upload.is_some())
    {
        advice += &format!(" The course site takes {} for the feedback.", path(file));
    }
    console::say(&advice)
}

fn plain_text(report: &Report) -> String {
    screen::report::render(report, "", Room::SCREEN.for_everything()).join("\n")
}

pub(super) fn handout(folder: &Path, file: &AssignmentFile) -> Result<Exit> {
    let assignment = read(file)?;
    kata_coursework::write_handout(&assignment, folder)?;
    console::say(&format!(
        "Wrote the students' workspace to {}.",
        folder.display()
    ))?;
    if assignment.language != assignment.language_in_file {
        let id = assignment.language.id();
        console::say(&format!(
            "Give `--language {id}` when you grade it too, or begin the assignment with \
             `language = \"{id}\"`."
        ))?;
    }
    Ok(Exit::Success)
}

pub(super) fn gradescope(arguments: Gradescope) -> Result<Exit> {
    let assignment = read(&arguments.assignment)?;
    let origin = match (arguments.git.zip(arguments.rev), arguments.binary) {
        (Some((url, rev)), _) => Origin::Git { url, rev },
        (None, Some(binary)) => Origin::Binary(binary),
        (None, None) => Origin::Checkout(arguments.checkout),
    };
    gradescope::write_zip(&assignment, &origin, &arguments.zip)?;
    console::say(&format!(
        "Wrote {}. Upload it as the assignment's autograder.",
        arguments.zip.display()
    ))?;
    if assignment.late_penalty > 0.0 {
        console::say("The autograder takes off no late penalty: it cannot see extensions.")?;
    }
    Ok(Exit::Success)
}

pub(super) fn prepare_autograder(source: &Path) -> Result<Exit> {
    gradescope::prepare(source)?;
    Ok(Exit::Success)
}

pub(super) fn autograde(root: &Path) -> Result<Exit> {
    colored::control::set_override(false);
    gradescope::autograde(root, plain_text)?;
    Ok(Exit::Success)
}
