//! The instructor's commands: `kata grade`, `handout` and `gradescope`.

use std::path::Path;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use kata_coursework::gradescope::{self, Origin};
use kata_coursework::{Assignment, Export, Progress, Results, Run};
use kata_grading::{Confinement, Grader};

use crate::cli::{AssignmentFile, Grade, Gradescope};
use crate::screen::text::count;
use crate::screen::{self, Room};
use crate::{Exit, console};

/// The class page has them all.
const MOST_WARNINGS: usize = 12;

struct Bar(ProgressBar);

impl Progress for Bar {
    fn begin(&self, answers: usize) {
        self.0.set_length(answers as u64);
    }

    fn advance(&self) {
        self.0.inc(1);
    }
}

pub(super) fn grade(arguments: &Grade) -> Result<Exit> {
    let assignment = Assignment::read(arguments.assignment.path.as_deref())?;
    let export = |path: &_| Export::read(path, &assignment.title, arguments.column.as_deref());
    let run = Run {
        assignment: &assignment,
        out: &arguments.out,
        confinement: if arguments.unconfined {
            Confinement::None
        } else {
            Confinement::Landlock
        },
        jobs: arguments.jobs.map_or(0, usize::from),
        export: arguments.gradebook.as_deref().map(export).transpose()?,
    };
    if let Err(error) = Grader::new()?.confined(run.confinement) {
        return Err(anyhow!(
            "{error}. To run it with your own rights, add `--unconfined`"
        ));
    }

    let style =
        ProgressStyle::with_template("Grading {bar:40} {pos} of {len} answers, {eta} left")?;
    let bar = Bar(ProgressBar::no_length().with_style(style));
    let results = run.grade(&arguments.submissions, &bar);
    bar.0.finish_and_clear();
    let results = results?;
    summarise(&results, arguments, bar.0.position())?;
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
        .filter(|it| it.not_graded.is_empty())
        .count();
    console::say(&format!(
        "Graded {graded} of {}, checking {}. Confinement: {}.",
        count(results.students.len(), "student"),
        count(afresh, "new answer"),
        results.confinement
    ))?;
    let attention = results.attention();
    for line in attention.iter().take(MOST_WARNINGS) {
        console::print(&screen::text::fill(
            &screen::text::inert(line),
            console::room().width,
            "  - ",
        ))?;
    }
    if let more @ 1.. = attention.len().saturating_sub(MOST_WARNINGS) {
        console::say(&format!("  and {more} more, on the class page."))?;
    }
    let gradebook = if arguments.gradebook.is_some() {
        "gradebook-filled.csv"
    } else {
        "gradebook.csv"
    };
    let [page, gradebook] = ["index.html", gradebook].map(|name| arguments.out.join(name));
    console::say(&format!(
        "Open {}, and upload {}.",
        page.display(),
        gradebook.display()
    ))
}

pub(super) fn handout(folder: &Path, assignment: &AssignmentFile) -> Result<Exit> {
    kata_coursework::write_handout(&Assignment::read(assignment.path.as_deref())?, folder)?;
    console::say(&format!(
        "Wrote the students' workspace to {}.",
        folder.display()
    ))?;
    Ok(Exit::Success)
}

pub(super) fn gradescope(arguments: Gradescope) -> Result<Exit> {
    let assignment = Assignment::read(arguments.assignment.path.as_deref())?;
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
    Ok(Exit::Success)
}

pub(super) fn autograde(root: &Path) -> Result<Exit> {
    colored::control::set_override(false);
    let render =
        |report: &_| screen::report::render(report, "", Room::SCREEN.for_everything()).join("\n");
    Ok(if gradescope::autograde(root, render)? {
        Exit::Success
    } else {
        Exit::CouldNotGrade
    })
}
