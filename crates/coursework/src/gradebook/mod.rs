//! The instructor's own Canvas export or Moodle worksheet: who is in it, and filling in its grades.

mod canvas;
mod fill;
mod history;
mod matching;
mod moodle;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

pub(crate) use self::history::History;
use crate::number::{self, DecimalMark};
use crate::sheet::{Row, Sheet};

/// A gradebook, with the column that is to be filled.
pub(crate) struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    /// The same for as long as the file is not saved again.
    stamp: String,
}

/// What one site's file says, and where.
struct Layout {
    site: Site,
    people: Vec<Person>,
    /// The column for the grades, and its heading.
    column: usize,
    heading: String,
    maximum: Maximum,
    /// The decimal mark, if the file shows it.
    mark: Option<DecimalMark>,
    /// The column for a comment to the student.
    comments: Option<usize>,
    /// Whether the file says who was late, in words that are known.
    shows_lateness: bool,
    /// Why the site would refuse the file.
    defect: Option<&'static str>,
    /// Whether the column was chosen only because there is no other.
    is_a_guess: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Canvas,
    Moodle,
}

/// One student's row.
#[derive(Default)]
pub(crate) struct Person {
    /// The site's own id for them.
    pub(crate) id: String,
    /// `None` while marking is blind.
    pub(crate) name: Option<String>,
    /// What else an instructor may call them: the same kinds of id, in the same order, for everyone.
    other_ids: Vec<String>,
    row: usize,
    is_late: bool,
    is_locked: bool,
}

/// What the column is out of.
enum Maximum {
    Points(f64),
    Unstated,
    /// No grade can be written, for this reason.
    InDoubt(String),
}

/// Which column the grades go in.
pub(crate) struct Wanted<'a> {
    /// The heading that the instructor named.
    pub(crate) named: Option<&'a str>,
    /// The assignment's title.
    pub(crate) title: &'a str,
    /// The columns that earlier runs filled.
    pub(crate) history: &'a History,
}

impl Gradebook {
    pub(crate) fn read(path: &Path, wanted: &Wanted<'_>) -> Result<Self> {
        let name = path.display();
        let bytes = kata_files::read(path)?.with_context(|| format!("there is no file {name}"))?;
        let stamp = format!("{bytes:?} {:?}", path.metadata()?.modified().ok());
        for sheet in Sheet::readings(&bytes) {
            let rows = &sheet.rows;
            let layout = match (canvas::header(rows), moodle::header(rows)) {
                (Some(header), _) => canvas::layout(rows, header, wanted),
                (None, Some(header)) => moodle::layout(rows, header, wanted),
                (None, None) => continue,
            };
            return Ok(Self {
                layout: layout.with_context(|| format!("cannot fill in {name}"))?,
                sheet,
                stamp: kata_files::fingerprint(&stamp),
            });
        }
        bail!(
            "{name} is not a Canvas export, with `Student` and `ID` columns, or a Moodle \
             worksheet, with identifiers such as `Participant 123`. It must be CSV, and not UTF-16"
        )
    }

    pub(crate) fn people(&self) -> &[Person] {
        &self.layout.people
    }

    /// Canvas's ids for everyone in it.
    pub(crate) fn enrolled_on_canvas(&self) -> HashSet<&str> {
        let people = self
            .people()
            .iter()
            .filter(|_| self.layout.site == Site::Canvas);
        people.map(|person| &*person.id).collect()
    }

    pub(crate) fn shows_lateness(&self) -> bool {
        self.layout.shows_lateness
    }

    /// Why the site would refuse the file, however it is filled in.
    pub(crate) fn defect(&self) -> Option<&'static str> {
        self.layout.defect
    }

    fn row(&self, person: &Person) -> &Row {
        &self.sheet.rows[person.row]
    }
}

impl Person {
    pub(crate) fn label(&self) -> String {
        let hidden = || format!("Participant {}", self.id);
        self.name.clone().unwrap_or_else(hidden)
    }
}

impl Maximum {
    /// The maximum that these cells give. Those that are blank have no say.
    fn of<'a>(cells: impl Iterator<Item = &'a str>, mark: Option<DecimalMark>) -> Self {
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        let Some(first) = cells.first() else {
            return Self::InDoubt("its maximum is blank".to_owned());
        };
        let points = number::read(first, mark);
        let other = cells.iter().find(|cell| number::read(cell, mark) != points);
        Self::InDoubt(match (points, other) {
            (_, Some(other)) => format!("its maximum is given both as {first} and as {other}"),
            (Some(points), None) if points > 0.0 => return Self::Points(points),
            (None, None) if number::is_number(first) => format!(
                "its maximum, {first}, depends on the decimal mark, which the file does not show. \
                 Write it as plain digits"
            ),
            _ => format!("its maximum, \"{first}\", is not a number of points"),
        })
    }
}

impl Wanted<'_> {
    fn not_found(&self, header: &Row) -> anyhow::Error {
        let headings: Vec<&str> = header.cells.iter().map(|cell| &*cell.text).collect();
        let slip = self
            .named
            .map(|named| format!("\"{named}\" is not one column of grades. So "));
        anyhow!(
            "{}say which column is for the grades, with `--column`. It has: {}",
            slip.unwrap_or_default(),
            headings.join("; ")
        )
    }
}

#[cfg(test)]
mod tests;
