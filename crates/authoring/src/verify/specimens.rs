//! Answers that are kept with a kata, each with the verdict that it should get.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_catalog::Language;
use kata_grading::{Report, Source};

use super::Verifier;

const TABLE: &str = "expected.tsv";

/// A kata's `specimens` folder, which it need not have.
pub(super) struct Specimens {
    folder: PathBuf,
    rows: Vec<Row>,
}

/// In a cell, `a|b` means either, and `*`, `-` or nothing means any.
struct Row {
    line: usize,
    file: String,
    verdict: String,
    /// `none` if none may be named.
    mistake: String,
    /// The length of the counterexample.
    shortest: String,
}

impl Specimens {
    pub(super) fn read(kata: &Path) -> Result<Self> {
        let folder = kata.join("specimens");
        let table = folder.join(TABLE);
        let text = kata_files::read_text(&table)?.unwrap_or_default();
        let mut lines = (1..)
            .zip(text.lines())
            .filter(|(_, text)| !text.trim().is_empty());
        let header = lines.next().map_or("", |(_, text)| text);
        let row = |(line, text): (usize, &str)| {
            let cell = |column: &str| {
                let mut cells = header.split('\t').zip(text.split('\t'));
                let found = cells.find(|(name, _)| name.trim().eq_ignore_ascii_case(column));
                found.map_or("", |(_, cell)| cell.trim()).to_owned()
            };
            let (file, verdict) = (cell("file"), cell("verdict"));
            ensure!(
                !file.is_empty() && !verdict.is_empty(),
                "{}:{line}: a row needs a `file` and a `verdict`, in columns that the first row \
                 names, with tabs between",
                table.display()
            );
            Ok(Row {
                line,
                file,
                verdict,
                mistake: cell("mistake"),
                shortest: cell("shortest"),
            })
        };
        let rows = lines.map(row).collect::<Result<_>>()?;
        Ok(Self { folder, rows })
    }

    fn unlisted(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
        files.retain(|file| {
            self.rows
                .iter()
                .all(|row| *file != self.folder.join(&row.file))
        });
        files.sort();
        files
    }
}

impl Row {
    /// How `report` departs from the row, if it does.
    fn miss(&self, report: &Report) -> Option<String> {
        let mistake = report.mistakes.first().map_or("none", |id| id);
        let columns = [
            ("verdict", &self.verdict, report.verdict.to_string()),
            ("mistake", &self.mistake, mistake.to_owned()),
            (
                "shortest",
                &self.shortest,
                report.counterexample.len().to_string(),
            ),
        ];
        let (column, expected, actual) = columns.into_iter().find(|(_, expected, actual)| {
            !expected
                .split('|')
                .any(|allowed| ["*", "-", "", actual].contains(&allowed))
        })?;
        let file = &self.file;
        Some(format!(
            "the {column} of {file} is `{actual}`, not `{expected}`. {}",
            report.lesson
        ))
    }
}

impl Verifier<'_> {
    pub(super) fn check_specimens(&mut self, specimens: &Specimens) -> Result<()> {
        let table = specimens.folder.join(TABLE);
        let mut faults = Vec::new();
        for row in &specimens.rows {
            let language = Language::of_file(&row.file).unwrap_or_default();
            let source = Source::read(&specimens.folder.join(&row.file));
            let miss = match (self.kata.in_language(language), source) {
                (Ok(kata), Ok(source)) => row.miss(&self.grader.check(kata, &source)?),
                (Err(error), _) | (_, Err(error)) => Some(format!("{error:#}")),
            };
            faults.extend(miss.map(|miss| format!("{}:{}: {miss}", table.display(), row.line)));
        }
        for file in specimens.unlisted() {
            faults.push(format!(
                "{} has no row in {}.",
                file.display(),
                table.display()
            ));
        }
        if !faults.is_empty() || !specimens.rows.is_empty() {
            let count = specimens.rows.len();
            self.conclude(
                faults,
                format!("The specimens get their verdicts: {count} of {count}."),
            );
        }
        Ok(())
    }
}
