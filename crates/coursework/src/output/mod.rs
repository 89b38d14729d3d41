//! The folder of results. Each file in it is replaced in one step.

mod feedback_zip;
mod junit;
mod pages;

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_files::{fingerprint, update};
use kata_grading::Report;
use rayon::prelude::*;

use self::feedback_zip::FeedbackZip;
use crate::attention::{Cause, Flag};
use crate::store::Store;
use crate::{Assignment, Results, Student, results};

const RESULTS: &str = "results.json";
const FEEDBACK_ZIP: &str = "feedback.zip";
pub(crate) const SCORES: &str = "gradebook.csv";
pub(crate) const FILLED_GRADEBOOK: &str = "gradebook-filled.csv";

/// A whole class's pages might not fit in memory.
const PAGES_AT_ONCE: usize = 32;

pub(crate) struct Output<'a> {
    folder: &'a Path,
}

impl<'a> Output<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder }
    }

    /// The results that are here. A file that is damaged is put aside, and flagged.
    pub(crate) fn earlier_results(&self, flags: &mut Vec<Flag>) -> Result<Results> {
        let path = self.folder.join(RESULTS);
        let Some(text) = kata_files::read_text(&path)? else {
            return Ok(Results::default());
        };
        let value: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        ensure!(
            value["format"].as_u64() <= Some(results::FORMAT.into()),
            "{} is from a newer kata, and is left as it is",
            path.display()
        );
        serde_json::from_value(value).or_else(|_| {
            flags.push(self.put_aside(
                RESULTS,
                "is damaged, so no earlier result or adjustment was used",
            )?);
            Ok(Results::default())
        })
    }

    /// Keeps a copy of each file of grades that is not as Kata left it.
    pub(crate) fn keep_edits(&self, earlier: &Results) -> Result<Vec<Flag>> {
        let mut flags = Vec::new();
        for name in [FILLED_GRADEBOOK, SCORES] {
            let text = kata_files::read_text(&self.folder.join(name))?;
            if text.is_some_and(|text| Some(&fingerprint(&text)) != earlier.files.get(name)) {
                let why = "may have been edited, and only `--adjustments` carries an edit over";
                flags.push(self.put_aside(name, why)?);
            }
        }
        Ok(flags)
    }

    /// The copy's name is one that no course site would take.
    fn put_aside(&self, name: &str, why: &str) -> Result<Flag> {
        let bytes = kata_files::read(&self.folder.join(name))?.unwrap_or_default();
        let copy = format!(
            "kept/{name}.{:.8}",
            fingerprint(&kata_files::decode(&bytes))
        );
        kata_files::write(&self.folder.join(&copy), bytes)?;
        Ok(Flag::new(
            Cause::PutAside,
            format!("{name} {why}. It is kept as {copy}."),
        ))
    }

    /// Writes every file, and removes those of the `earlier` results that are now out of date.
    pub(crate) fn write(
        &self,
        assignment: &Assignment,
        results: &mut Results,
        earlier: &Results,
        filled_gradebook: Option<Vec<u8>>,
        render: fn(&Report) -> String,
    ) -> Result<()> {
        let store = Store::in_results(self.folder);
        let mut zip = FeedbackZip::new(results, &store, render);
        let write_page = |student: &Student| {
            let page = pages::feedback(&results.title, student, &store)?;
            update(&self.folder.join(&student.feedback), &page)?;
            Ok(page)
        };
        for students in results.students.chunks(PAGES_AT_ONCE) {
            let pages: Result<Vec<String>> = students.par_iter().map(write_page).collect();
            for (student, page) in students.iter().zip(pages?) {
                zip.add(student, &page)?;
            }
        }
        let zip = zip.finish()?;
        results.feedback_upload = zip.as_ref().map(|_| FEEDBACK_ZIP.to_owned());
        let scores = scores(results)?;
        results.note_file(SCORES, &scores);
        for (name, bytes) in [
            (FILLED_GRADEBOOK, filled_gradebook),
            (FEEDBACK_ZIP, zip),
            (SCORES, Some(scores)),
            (RESULTS, Some(serde_json::to_vec_pretty(results)?)),
            (
                "index.html",
                Some(pages::class(assignment, results, &store)?.into()),
            ),
            ("junit.xml", Some(junit::write(results)?.into())),
        ] {
            match bytes {
                Some(bytes) => update(&self.folder.join(name), bytes)?,
                None => self.remove(name)?,
            }
        }

        // A team's page gives way to its members', and one that is left could be handed out by mistake.
        let ids: HashSet<&String> = results.students.iter().map(|student| &student.id).collect();
        let has_left = |id: &&String| !ids.contains(id);
        let mut left = earlier
            .students
            .iter()
            .map(|student| &student.id)
            .filter(has_left);
        left.try_for_each(|id| self.remove(&feedback_path(id)))
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.with_context(|| format!("cannot remove {}", path.display())),
        }
    }
}

/// An id that is not a safe name on every system is made one, and told from its likes.
pub(crate) fn feedback_path(id: &str) -> String {
    let safe = |letter: char| {
        if letter.is_ascii_alphanumeric() {
            letter.to_ascii_lowercase()
        } else {
            '-'
        }
    };
    match id.chars().take(60).map(safe).collect::<String>() {
        name if name == id => format!("feedback/{name}.html"),
        name => format!("feedback/{name}_{:.8}.html", fingerprint(id)),
    }
}

/// The scores, in the columns that Canvas imports.
fn scores(results: &Results) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["Student", "ID", "Section", &as_text(&results.title)])?;
    for student in results.in_own_file() {
        let score = student
            .score
            .map_or("EX".to_owned(), |score| format!("{score:.2}"));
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
