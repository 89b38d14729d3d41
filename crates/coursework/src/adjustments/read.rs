//! Reading the adjustments, as a spreadsheet saves them.

use std::mem::discriminant;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Adjustment, Adjustments, Change};
use crate::Assignment;
use crate::number::{self, DecimalMark};
use crate::sheet::{Row, Sheet};

/// Any other column is the instructor's own, and is passed over.
const COLUMNS: [&str; 8] = [
    "id",
    "kata",
    "points",
    "reason",
    "excused",
    "waive_late",
    "file",
    "same_as",
];

struct Reader<'a> {
    /// In lower case, with `_` between words.
    headings: Vec<String>,
    mark: Option<DecimalMark>,
    assignment: &'a Assignment,
}

impl Adjustments {
    pub(crate) fn read(path: &Path, assignment: &Assignment) -> Result<Self> {
        let file = path.display().to_string();
        let text =
            kata_files::read_text(path)?.with_context(|| format!("there is no file {file}"))?;
        let with_header = |sheet: Sheet| {
            let is_header = |row: &Row| row.cells.len() > 1 && row.find("id").is_some();
            Some((sheet.rows.iter().position(is_header)?, sheet.rows))
        };
        let Some((header, rows)) = Sheet::readings(text.as_bytes()).find_map(with_header) else {
            bail!("{file} needs to be CSV, with the headings `id,kata,points,reason`");
        };
        let mut adjustments = Self {
            file,
            rows: Vec::new(),
        };
        let (header, body) = (&rows[header], &rows[header + 1..]);
        let reader = Reader::new(header, body, assignment);
        let reader = reader.map_err(|error| adjustments.error(header.line, error))?;
        for row in body.iter().filter(|row| !row.is_blank()) {
            let decisions = reader.decisions(row);
            for new in decisions.map_err(|error| adjustments.error(row.line, error))? {
                if let Some(old) = adjustments.rows.iter().find(|old| old.clashes_with(&new)) {
                    let problem = format!("line {} decides this for {} already", old.line, new.id);
                    return Err(adjustments.error(row.line, problem));
                }
                adjustments.rows.push(new);
            }
        }
        Ok(adjustments)
    }
}

impl Adjustment {
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        let (this, that) = (&self.change, &other.change);
        (self.id.to_lowercase(), &self.kata) == (other.id.to_lowercase(), &other.kata)
            && (discriminant(this) == discriminant(that)
                || (this.sets_points() && that.sets_points()))
    }
}

impl<'a> Reader<'a> {
    fn new(header: &Row, body: &[Row], assignment: &'a Assignment) -> Result<Self> {
        let spell = |heading: &str| heading.to_lowercase().replace([' ', '-'], "_");
        let mut reader = Self {
            headings: header.cells.iter().map(|cell| spell(&cell.text)).collect(),
            mark: None,
            assignment,
        };
        for (index, heading) in reader.headings.iter().enumerate() {
            let is_a_slip = |known: &&str| strsim::damerau_levenshtein(heading, known) == 1;
            if let Some(meant) = COLUMNS.into_iter().skip(1).find(is_a_slip)
                && !reader.headings.iter().any(|other| other == meant)
            {
                bail!("there is no column called `{heading}`. Did you mean `{meant}`?");
            }
            let is_repeated = reader.headings[..index].contains(heading);
            ensure!(
                !is_repeated || !COLUMNS.contains(&&**heading),
                "two columns are called `{heading}`"
            );
        }
        reader.mark = DecimalMark::shown_by(body.iter().map(|row| reader.cell(row, "points")));
        Ok(reader)
    }

    fn cell<'r>(&self, row: &'r Row, heading: &str) -> &'r str {
        let column = self.headings.iter().position(|own| own == heading);
        column.map_or("", |column| row.id(column))
    }

    fn decisions(&self, row: &Row) -> Result<Vec<Adjustment>> {
        // `7,5` or `Late, but ill` without quotes would shift every later cell.
        let extra = row.cells.iter().skip(self.headings.len());
        ensure!(
            extra.into_iter().all(|cell| cell.text.is_empty()),
            "this row has more cells than there are headings. Put quotes around any that holds a comma"
        );
        let id = self.cell(row, "id");
        ensure!(!id.is_empty(), "the `id` is blank");
        let mut kata = self.kata(self.cell(row, "kata"))?;

        let mut changes = Vec::new();
        changes.extend(self.points(self.cell(row, "points"))?);
        if self.is_ticked(row, "excused")? && changes != [Change::Excuse] {
            changes.push(Change::Excuse);
        }
        if self.is_ticked(row, "waive_late")? {
            changes.push(Change::WaiveLateness);
        }
        let filled =
            |heading| Some(self.cell(row, heading).to_owned()).filter(|cell| !cell.is_empty());
        changes.extend(filled("same_as").map(Change::SameAs));
        if let Some(file) = filled("file") {
            if let [only] = &self.assignment.tasks[..] {
                kata = Some(only.kata.name.to_owned());
            }
            ensure!(kata.is_some(), "say which `kata` {file} answers");
            changes.push(Change::File(file));
        }
        ensure!(
            !changes.is_empty(),
            "this row changes nothing. Fill in `points`, `excused`, `waive_late`, `file` or `same_as`"
        );
        let decision = |change| Adjustment {
            line: row.line,
            id: id.to_owned(),
            kata: kata.clone(),
            change,
            reason: self.cell(row, "reason").to_owned(),
        };
        Ok(changes.into_iter().map(decision).collect())
    }

    fn kata(&self, cell: &str) -> Result<Option<String>> {
        if cell.is_empty() {
            return Ok(None);
        }
        let name = cell.to_lowercase().replace(['_', ' ', '\u{2013}'], "-");
        let assigned: Vec<&str> = self.assignment.katas().map(|kata| kata.name).collect();
        ensure!(
            assigned.contains(&&*name),
            "`{cell}` is not in the assignment, which has: {}. Leave it blank for the total",
            assigned.join(", ")
        );
        Ok(Some(name))
    }

    fn points(&self, cell: &str) -> Result<Option<Change>> {
        Ok(
            match (&*cell.to_lowercase(), number::read(cell, self.mark)) {
                ("", _) => None,
                ("ex" | "excused", _) => Some(Change::Excuse),
                (_, Some(points)) if points >= 0.0 => Some(Change::Points(number::round(points))),
                (_, None) if number::is_number(cell) => {
                    bail!(
                        "`{cell}` depends on the decimal mark. Write it without a separator, or with two decimals"
                    )
                }
                _ => bail!(
                    "`{cell}` is not a number of points. Give the new score, or `EX` to excuse"
                ),
            },
        )
    }

    fn is_ticked(&self, row: &Row, heading: &str) -> Result<bool> {
        match &*self.cell(row, heading).to_lowercase() {
            "yes" | "y" | "true" | "x" | "1" => Ok(true),
            "" | "no" | "n" | "false" | "0" => Ok(false),
            other => bail!("`{heading}` is `{other}`, and should be `yes` or blank"),
        }
    }
}
