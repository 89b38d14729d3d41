//! The files that a run writes. Each is replaced in one step.

mod junit;
mod pages;

use std::fs;
use std::path::Path;

use anyhow::Result;
use kata_files::{fingerprint, update};

use crate::intake::Class;
use crate::{Assignment, Results};

pub(crate) const RESULTS: &str = "results.json";
pub(crate) const FILLED_GRADEBOOK: &str = "gradebook-filled.csv";

pub(crate) fn write(
    out: &Path,
    assignment: &Assignment,
    class: &Class,
    results: &Results,
    earlier: &Results,
) -> Result<()> {
    for (student, submission) in results.students.iter().zip(&class.submissions) {
        let page = pages::feedback(&results.title, student, class, submission)?;
        update(&out.join(&student.feedback), page)?;
    }
    update(&out.join("index.html"), pages::class(assignment, results)?)?;
    update(&out.join("junit.xml"), junit::write(results)?)?;
    update(&out.join("gradebook.csv"), gradebook(results)?)?;
    update(&out.join(RESULTS), serde_json::to_vec_pretty(results)?)?;

    // A page that nothing links to now could be handed out by mistake.
    let has_left = |id: &&String| results.students.iter().all(|it| it.id != **id);
    for id in earlier.students.iter().map(|it| &it.id).filter(has_left) {
        let _ = fs::remove_file(out.join(feedback_path(id)));
    }
    Ok(())
}

/// An id that is not a safe name on every system is made one, and told from its likes.
pub(crate) fn feedback_path(id: &str) -> String {
    let safe = |it: char| {
        if it.is_ascii_alphanumeric() {
            it.to_ascii_lowercase()
        } else {
            '-'
        }
    };
    match id.chars().take(60).map(safe).collect::<String>() {
        name if name == id => format!("feedback/{name}.html"),
        name => format!("feedback/{name}_{:.8}.html", fingerprint(id)),
    }
}

/// The columns that Canvas imports. A student who is not graded has an empty cell.
fn gradebook(results: &Results) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["Student", "ID", "Section", &as_text(&results.title)])?;
    for student in &results.students {
        let score = student.score.map_or(String::new(), |it| format!("{it:.2}"));
        csv.write_record([
            as_text(&student.name),
            as_text(&student.id),
            String::new(),
            score,
        ])?;
    }
    Ok(csv.into_inner()?)
}

/// Keeps a spreadsheet from taking `cell` for a formula.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    }
}
