//! The students' workspace for an assignment.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_catalog::{Kata, Language, Track};
use kata_workspace::{Workspace, exercise, test_command, test_files};
use serde::Serialize;

use crate::Assignment;
use crate::assignment::careful_grader;
use crate::credit::Credit;

/// What `ASSIGNMENT.md` says.
#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    language: Language,
    /// What stands in a method that is still to be written.
    stub: &'static str,
    tasks: Vec<Task>,
    credit: Credit,
    late_penalty: f64,
    has_private_checks: bool,
    may_be_unmeasured: bool,
    has_containers: bool,
    rust_version: &'static str,
}

#[derive(Serialize)]
struct Task {
    name: &'static str,
    title: &'static str,
    points: f64,
    file: String,
    test_command: String,
    /// If not, students have no solution to grade by, and only the tests can check an answer.
    is_built_in: bool,
    has_cases: bool,
    /// The tasks of the katas that it continues, and then its own.
    parts: Vec<&'static str>,
}

/// Makes `folder` a workspace with the assignment's katas, and a page that says all that is asked.
/// It has no solutions, and nothing of the private checks but that they exist.
pub fn write_handout(assignment: &Assignment, folder: &Path) -> Result<()> {
    // Whatever is there would go out to the students too.
    let is_new = folder
        .read_dir()
        .map_or(true, |mut entries| entries.next().is_none());
    ensure!(
        is_new,
        "{} is not empty. Name a new folder for the handout",
        folder.display()
    );
    let own_tests = own_tests(assignment)?;
    Workspace::init(
        folder,
        Some(assignment.language),
        &assignment.katas().collect::<Vec<_>>(),
    )?;
    for (path, tests) in own_tests {
        kata_files::write(&folder.join(path), tests)?;
    }

    let readme =
        "Read [ASSIGNMENT.md](ASSIGNMENT.md): it has the task, and how to test and hand in.\n";
    kata_files::write(&folder.join("README.md"), readme)?;

    let tasks = assignment.tasks.iter().map(|task| Task {
        name: task.kata.name,
        title: &task.kata.title,
        points: task.points,
        file: exercise(task.kata),
        test_command: test_command(assignment.language, &task.kata.module()),
        is_built_in: task.kata.is_built_in,
        has_cases: task.kata.is_built_in || !task.kata.cases.is_empty(),
        parts: task.kata.whole_task(),
    });
    let page = Page {
        title: &assignment.title,
        language: assignment.language,
        stub: assignment.language.unfinished(),
        tasks: tasks.collect(),
        credit: assignment.credit,
        late_penalty: assignment.late_penalty,
        has_private_checks: assignment.tasks.iter().any(|task| task.private.is_some()),
        may_be_unmeasured: assignment
            .katas()
            .any(|kata| kata.track == Track::Leetcode || kata.language != Language::Rust),
        has_containers: (assignment.katas()).any(|kata| kata.rules.containers.is_some()),
        rust_version: env!("CARGO_PKG_RUST_VERSION"),
    };
    kata_files::write(
        &folder.join("ASSIGNMENT.md"),
        kata_pages::render("handout.md", &page)? + "\n",
    )
}

/// The cases of the katas from folders, as files of tests.
fn own_tests(assignment: &Assignment) -> Result<Vec<(String, String)>> {
    if assignment.own_tasks().next().is_none() {
        return Ok(Vec::new());
    }
    let grader = careful_grader()?;
    assignment.require_sound(&grader)?;
    let mut katas = Vec::new();
    for kata in assignment.own_tasks().map(|task| task.kata) {
        require_no_solution(kata)?;
        let traces = kata.cases.iter().map(|case| case.trace.clone()).collect();
        katas.push((kata, grader.scripts(kata, traces)?));
    }
    Ok(test_files(assignment.language, &katas))
}

/// Fails if the solution was pasted into a file that students get.
fn require_no_solution(kata: &Kata) -> Result<()> {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let solutions = [kata.solution(), kata.in_rust().solution()].map(squeezed);
    let skeleton = format!("skeleton.{}", kata.language.extension());
    for (file, text) in [("task.md", kata.task()), (&skeleton, kata.skeleton())] {
        ensure!(
            !solutions
                .iter()
                .any(|solution| squeezed(text).contains(solution)),
            "the {file} of `{}` holds its whole solution, which students would get",
            kata.name
        );
    }
    Ok(())
}
