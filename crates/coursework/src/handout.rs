//! The students' workspace for an assignment.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_workspace::{Workspace, exercise};

use crate::Assignment;

/// Makes `folder` a workspace with the assignment's katas, and a page that says what is asked. It
/// has no solutions, and nothing of the private checks but that they exist.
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

    let mut page = format!(
        "# {}\n\n| Kata | Points | Hand in |\n|---|---|---|\n",
        assignment.title
    );
    for task in &assignment.tasks {
        page += &format!(
            "| `{}` | {} | `{}` |\n",
            task.kata.name,
            task.points,
            exercise(task.kata)
        );
    }
    page += "\nRun `kata` in this folder to see each task, and to grade your answer as you work. ";
    page += match assignment.tasks.iter().any(|task| task.private.is_some()) {
        true => {
            "Your work will also get private checks, so a pass here does not promise full marks.\n"
        }
        false => "Your work will get the same checks, and no private ones.\n",
    };
    kata_files::write(&folder.join("ASSIGNMENT.md"), page)
}
