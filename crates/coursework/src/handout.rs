//! The students' workspace for an assignment.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_catalog::Track;
use kata_workspace::{Workspace, exercise};
use serde::Serialize;

use crate::Assignment;
use crate::credit::Credit;

/// What `ASSIGNMENT.md` says.
#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    tasks: Vec<Task>,
    credit: Credit,
    late_penalty: f64,
    has_private_checks: bool,
    has_leetcode_katas: bool,
    rust_version: &'static str,
}

#[derive(Serialize)]
struct Task {
    name: &'static str,
    title: &'static str,
    points: f64,
    file: String,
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
    Workspace::init(folder, &assignment.katas().collect::<Vec<_>>())?;

    let readme =
        "Read [ASSIGNMENT.md](ASSIGNMENT.md): it has the task, and how to test and hand in.\n";
    kata_files::write(&folder.join("README.md"), readme)?;

    let tasks = assignment.tasks.iter().map(|task| Task {
        name: task.kata.name,
        title: &task.kata.title,
        points: task.points,
        file: exercise(task.kata),
        parts: task.kata.whole_task(),
    });
    let page = Page {
        title: &assignment.title,
        tasks: tasks.collect(),
        credit: assignment.credit,
        late_penalty: assignment.late_penalty,
        has_private_checks: assignment.tasks.iter().any(|task| task.private.is_some()),
        has_leetcode_katas: assignment.katas().any(|kata| kata.track == Track::Leetcode),
        rust_version: env!("CARGO_PKG_RUST_VERSION"),
    };
    kata_files::write(
        &folder.join("ASSIGNMENT.md"),
        kata_pages::render("handout.md", &page)? + "\n",
    )
}
