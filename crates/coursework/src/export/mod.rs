//! The instructor's own Canvas export or Moodle worksheet, and filling in its grades.

mod sheet;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail};

use self::sheet::{Row, number, text};
use crate::{Results, Student};

/// A gradebook, with the column that is to be filled.
pub struct Export {
    bytes: Vec<u8>,
    delimiter: u8,
    heading: String,
    column: usize,
    /// What that column is out of, if the file says.
    out_of: Option<f64>,
    has_decimal_commas: bool,
    people: Vec<Person>,
}

/// One student's row.
struct Person {
    name: String,
    /// What a submission may know them as, the surest first.
    ids: Vec<String>,
    row: Row,
}

impl Export {
    /// Reads the file at `path`. The grades go in the column that is `named`, or else in the one
    /// for the assignment's `title`.
    pub fn read(path: &Path, title: &str, named: Option<&str>) -> Result<Self> {
        let name = path.display();
        let bytes = kata_files::read(path)?.with_context(|| format!("there is no file {name}"))?;
        for delimiter in *b",;\t" {
            let rows = sheet::rows(&bytes, delimiter);
            let layout = Layout::canvas(&rows).or_else(|| Layout::moodle(&rows));
            if let Some(layout) = layout {
                let column = layout
                    .column(&rows, title, named)
                    .with_context(|| format!("cannot fill in {name}"))?;
                return Ok(layout.export(bytes, delimiter, rows, column));
            }
        }
        bail!(
            "{name} is not a Canvas export, with `Student` and `ID` columns, or a Moodle \
             worksheet, with `Participant 123` in its first. It must be CSV, and not UTF-16"
        )
    }

    /// The file with the grades filled in, and what the instructor should know about that.
    pub(crate) fn fill(&self, results: &Results) -> (Vec<u8>, Vec<String>) {
        let mut notes = Vec::new();
        let out_of = self
            .out_of
            .filter(|&it| it > 0.0 && it != results.max_score && results.max_score > 0.0);
        if let Some(out_of) = out_of {
            let (heading, max_score) = (&self.heading, results.max_score);
            notes.push(format!(
                "\"{heading}\" is out of {out_of}, so the scores in it are scaled from {max_score}."
            ));
        }
        let scale = out_of.map_or(1.0, |out_of| out_of / results.max_score);

        let (mut filled, mut copied) = (Vec::new(), 0);
        let mut matched = HashSet::new();
        for person in &self.people {
            let with_id = |id: &String| {
                results
                    .students
                    .iter()
                    .find(|it| it.id.eq_ignore_ascii_case(id))
            };
            let Some(student) = person.ids.iter().find_map(with_id) else {
                notes.push(format!(
                    "{} is in the gradebook, but sent nothing.",
                    person.name
                ));
                continue;
            };
            matched.insert(&student.id);
            match (person.row.get(self.column), score(student)) {
                (Some(cell), _) if cell.text.eq_ignore_ascii_case("EX") => {
                    notes.push(format!(
                        "{} is excused in the gradebook, and stays so.",
                        person.name
                    ));
                }
                (Some(cell), Some(score)) => {
                    filled.extend(&self.bytes[copied..cell.span.start]);
                    let was_quoted = self.bytes[cell.span.clone()].starts_with(b"\"");
                    filled.extend(self.cell(score * scale, was_quoted).bytes());
                    copied = cell.span.end;
                }
                (None, _) => notes.push(format!(
                    "{}'s row in the gradebook is too short to fill.",
                    person.name
                )),
                (_, None) => {}
            }
        }
        filled.extend(&self.bytes[copied..]);
        let strangers = results
            .students
            .iter()
            .filter(|it| !matched.contains(&it.id));
        notes.extend(strangers.map(|it| {
            format!(
                "{} ({}) sent work, but is not in the gradebook.",
                it.name, it.id
            )
        }));
        (filled, notes)
    }

    fn cell(&self, score: f64, quoted: bool) -> String {
        let mark = if self.has_decimal_commas { "," } else { "." };
        match format!("{score:.2}").replace('.', mark) {
            text if quoted || text.contains(char::from(self.delimiter)) => format!("\"{text}\""),
            text => text,
        }
    }
}

/// The cell of a student who is not graded stays as it is.
fn score(student: &Student) -> Option<f64> {
    student.score.filter(|_| student.not_graded.is_empty())
}

/// Where things are in one site's file.
struct Layout {
    header: usize,
    name: usize,
    ids: Vec<usize>,
    is_moodle: bool,
}

impl Layout {
    fn canvas(rows: &[Row]) -> Option<Self> {
        rows.iter().enumerate().find_map(|(header, row)| {
            let find = |heading: &str| {
                row.iter()
                    .position(|it| it.text.eq_ignore_ascii_case(heading))
            };
            let ids = [find("ID")?]
                .into_iter()
                .chain(find("SIS User ID"))
                .chain(find("SIS Login ID"));
            let name = find("Student").or(find("LastName"))?;
            Some(Self {
                header,
                name,
                ids: ids.collect(),
                is_moodle: false,
            })
        })
    }

    /// Its headings are in the instructor's language, so it is known by its identifiers.
    fn moodle(rows: &[Row]) -> Option<Self> {
        let is_student = |row: &Row| {
            row.iter().filter(|it| !it.text.is_empty()).count() > 2
                && participant(text(row, 0)).is_some()
        };
        let first = rows.iter().position(is_student)?;
        let header = rows[..first]
            .iter()
            .rposition(|row| !text(row, 0).is_empty())?;
        let email = rows[first].iter().position(|it| it.text.contains('@'));
        Some(Self {
            header,
            name: 1,
            ids: [0].into_iter().chain(email).collect(),
            is_moodle: true,
        })
    }

    fn is_student(&self, row: &Row) -> bool {
        self.ids.iter().any(|&column| !text(row, column).is_empty())
    }

    fn column(&self, rows: &[Row], title: &str, named: Option<&str>) -> Result<usize> {
        let headings: Vec<&str> = rows[self.header].iter().map(|it| &*it.text).collect();
        let students: Vec<&Row> = rows[self.header + 1..]
            .iter()
            .filter(|it| self.is_student(it))
            .collect();
        let wanted = named
            .unwrap_or(if self.is_moodle { "Grade" } else { title })
            .trim()
            .to_lowercase();
        let called = |it: &usize| {
            let heading = headings[*it];
            [heading, assignment(heading).unwrap_or(heading)]
                .iter()
                .any(|it| it.to_lowercase() == wanted)
        };
        let is_likely = |&column: &usize| match self.is_moodle {
            // The grade comes just before the maximum, which is the same in every row.
            true => {
                let maximum = students
                    .first()
                    .and_then(|row| number(text(row, column + 1)));
                let is_grade = |cell: &str| cell.is_empty() || number(cell).is_some();
                let fits = |row: &&Row| {
                    number(text(row, column + 1)) == maximum && is_grade(text(row, column))
                };
                maximum.is_some() && students.iter().all(fits)
            }
            false => assignment(headings[column]).is_some(),
        };
        let is_blank = |column| students.iter().all(|row| text(row, column).is_empty());
        let columns = (0..headings.len()).filter(|it| !self.ids.contains(it));
        match (
            &columns.clone().filter(called).collect::<Vec<_>>()[..],
            &columns.filter(is_likely).collect::<Vec<_>>()[..],
        ) {
            (&[column], _) => Ok(column),
            ([], &[only]) if named.is_none() && (self.is_moodle || is_blank(only)) => Ok(only),
            _ => bail!(
                "say which column is for the grades, with `--column`. It has: {}",
                headings.join("; ")
            ),
        }
    }

    fn export(&self, bytes: Vec<u8>, delimiter: u8, mut rows: Vec<Row>, column: usize) -> Export {
        let body = rows.split_off(self.header + 1);
        let (students, preamble): (Vec<Row>, Vec<Row>) =
            body.into_iter().partition(|row| self.is_student(row));
        let maximum = match self.is_moodle {
            true => students.first().map(|row| text(row, column + 1)),
            false => preamble
                .iter()
                .map(|row| text(row, column))
                .find(|it| number(it).is_some()),
        };
        let grades = maximum
            .into_iter()
            .chain(students.iter().map(|row| text(row, column)));
        let mut decimals = grades
            .filter(|it| number(it).is_some())
            .filter_map(|it| it.matches([',', '.']).next_back());
        let (has_decimal_commas, out_of) = (decimals.next() == Some(","), maximum.and_then(number));
        let person = |row: Row| {
            let id = |&column: &usize| {
                // Some tools save a whole number with a point.
                let id = text(&row, column).trim_end_matches(".0");
                participant(id)
                    .filter(|_| self.is_moodle && column == 0)
                    .unwrap_or(id)
                    .to_owned()
            };
            let ids: Vec<_> = self.ids.iter().map(id).collect();
            Person {
                name: format!("{} ({})", text(&row, self.name), ids[0]),
                ids,
                row,
            }
        };
        Export {
            bytes,
            delimiter,
            heading: text(&rows[self.header], column).to_owned(),
            column,
            out_of,
            has_decimal_commas,
            people: students.into_iter().map(person).collect(),
        }
    }
}

/// The number in a Moodle identifier, such as `Participant 5521`.
fn participant(identifier: &str) -> Option<&str> {
    let prefix = identifier.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_identifier = !prefix.is_empty()
        && !prefix.contains(|it: char| it.is_ascii_digit() || ",;\t".contains(it));
    Some(&identifier[prefix.len()..]).filter(|number| is_identifier && !number.is_empty())
}

/// The title in a Canvas heading, such as `Queues (9120)`.
fn assignment(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim_end())
}

#[cfg(test)]
mod tests;
