//! Reading a Moodle offline worksheet.
//!
//! Its headings are in the instructor's language. English ones are known by name, in any order.
//! Others are known by what is under them, and by Moodle's own order.

use anyhow::Result;

use super::{Layout, Maximum, Person, Site, Wanted};
use crate::number::{self, DecimalMark};
use crate::owner::plain;
use crate::sheet::Row;

/// The answers to "Grade can be changed", without their accents.
const YES: [&str; 14] = [
    "yes", "ja", "oui", "si", "sim", "tak", "ano", "kylla", "evet", "igen", "да", "はい", "是",
    "예",
];
const NO: [&str; 14] = [
    "no",
    "nein",
    "non",
    "nao",
    "nee",
    "nej",
    "nei",
    "nie",
    "ne",
    "ei",
    "nem",
    "нет",
    "いいえ",
    "否",
];

/// The heading that follows the identifier when marking is blind, where the name would be.
const STATUS: [&str; 5] = ["status", "statut", "estado", "stato", "estat"];

/// Some part of the heading "Feedback comments".
const COMMENTS: [&str; 5] = [
    "feedback",
    "comment",
    "komment",
    "comentari",
    "retroaliment",
];

/// The row above the first identifier.
pub(super) fn header(rows: &[Row]) -> Option<usize> {
    let is_wide = |row: &Row| {
        row.cells
            .iter()
            .filter(|cell| !cell.text.is_empty())
            .count()
            > 2
    };
    let has_an_identifier = |row: &Row| {
        row.cells
            .iter()
            .any(|cell| participant(&cell.text).is_some())
    };
    let first = rows
        .iter()
        .position(|row| is_wide(row) && has_an_identifier(row))?;
    let is_labelled = |row: &Row| row.find("Identifier").is_some();
    let above = || rows[..first].iter();
    let header = above()
        .position(is_labelled)
        .or_else(|| above().rposition(is_wide))?;
    (!Worksheet::new(rows, header).body.is_empty()).then_some(header)
}

pub(super) fn layout(rows: &[Row], header: usize, wanted: &Wanted<'_>) -> Result<Layout> {
    let sheet = Worksheet::new(rows, header);
    let headings = sheet.headings;
    let identifiers = sheet.identifiers;
    let column = sheet
        .grades(wanted.named)
        .ok_or_else(|| wanted.not_found(headings))?;
    let maxima = headings.find("Maximum grade").unwrap_or(column + 1);
    let mark = DecimalMark::shown_by(sheet.cells(maxima))
        .or_else(|| DecimalMark::shown_by(sheet.cells(column)));
    let maximum = match headings.find("Scale") {
        None if !sheet.is_a_scale(maxima) => Maximum::of(sheet.cells(maxima), mark),
        _ => Maximum::InDoubt(
            "it is graded on a scale of words, and kata gives points. Set the assignment's grade \
             type to points, and download the worksheet again"
                .to_owned(),
        ),
    };

    let is_english = headings.find("Identifier").is_some();
    let names = match is_english {
        true => headings.find("Full name"),
        false => {
            Some(identifiers + 1).filter(|&next| !STATUS.contains(&&*plain(headings.text(next))))
        }
    };
    let emails = sheet.first_where(|cell| cell.contains('@') && !cell.contains(' '));
    let status = headings.find("Status").filter(|_| is_english);
    let changeable = (headings.find("Grade can be changed"))
        .or_else(|| sheet.first_where(|cell| [YES, NO].concat().contains(&&*plain(cell))));
    let person = |&(index, row): &(usize, &Row)| {
        let text = |column: Option<usize>| column.map_or("", |column| row.text(column));
        Some(Person {
            id: participant(row.text(identifiers))?.to_owned(),
            name: names.map(|column| row.text(column).to_owned()),
            other_ids: vec![text(emails).to_owned()],
            row: index,
            // As in "Submitted for grading - 2 days 3 hours late - Graded".
            is_late: text(status).split_whitespace().any(|word| word == "late"),
            is_locked: NO.contains(&&*plain(text(changeable))),
        })
    };
    let is_for_comments = |&column: &usize| {
        let heading = plain(headings.text(column));
        COMMENTS.iter().any(|part| heading.contains(part))
    };

    Ok(Layout {
        site: Site::Moodle,
        people: sheet.body.iter().filter_map(person).collect(),
        column,
        heading: headings.text(column).to_owned(),
        maximum,
        mark,
        comments: match is_english {
            true => headings.find("Feedback comments"),
            false => (maxima + 1..headings.cells.len()).rfind(is_for_comments),
        },
        shows_lateness: status.is_some(),
        defect: defect(rows, header),
        is_a_guess: false,
    })
}

fn defect(rows: &[Row], header: usize) -> Option<&'static str> {
    let has = |heading| rows[header].find(heading).is_some();
    if header > 0 {
        Some("Moodle needs the headings in the first row")
    } else if has("Identifier") && !has("Last modified (grade)") {
        Some("Moodle needs the column `Last modified (grade)`")
    } else {
        None
    }
}

struct Worksheet<'a> {
    headings: &'a Row,
    /// The column of identifiers, and the rows that have one, each with its index.
    identifiers: usize,
    body: Vec<(usize, &'a Row)>,
}

impl<'a> Worksheet<'a> {
    fn new(rows: &'a [Row], header: usize) -> Self {
        let body = rows.iter().enumerate().skip(header + 1);
        // Moodle puts them first.
        let identifiers = rows[header].find("Identifier").unwrap_or(0);
        Self {
            identifiers,
            headings: &rows[header],
            body: body
                .filter(|(_, row)| participant(row.text(identifiers)).is_some())
                .collect(),
        }
    }

    /// The cells in `column` that are not blank.
    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.body.iter().map(move |(_, row)| row.text(column));
        cells.filter(|cell| !cell.is_empty())
    }

    fn holds_only(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.cells(column).next().is_some() && self.cells(column).all(test)
    }

    fn first_where(&self, test: impl Fn(&str) -> bool) -> Option<usize> {
        (0..self.headings.cells.len()).find(|&column| self.holds_only(column, &test))
    }

    /// The grade comes just before the maximum or the scale, which is the same in every row.
    fn grades(&self, named: Option<&str>) -> Option<usize> {
        if let Some(named) = named {
            // Moodle reads grades from no other column.
            let is_the_grade = |&column: &usize| {
                self.headings
                    .find("Grade")
                    .is_none_or(|grade| grade == column)
            };
            return self.headings.find(named.trim()).filter(is_the_grade);
        }
        let is_likely = |&column: &usize| {
            let first = self.cells(column + 1).next();
            let is_maximum = |cell: &str| Some(cell) == first && number::is_number(cell);
            let is_grade = |cell: &str| cell == "-" || number::is_number(cell);
            self.is_a_scale(column + 1)
                || (self.holds_only(column + 1, is_maximum) && self.cells(column).all(is_grade))
        };
        let likely: Vec<usize> = (0..self.headings.cells.len()).filter(is_likely).collect();
        let only = likely.first().copied().filter(|_| likely.len() == 1);
        self.headings.find("Grade").or(only)
    }

    /// A scale has a line for each of its labels.
    fn is_a_scale(&self, column: usize) -> bool {
        let first = self.cells(column).next();
        self.holds_only(column, |cell| Some(cell) == first && cell.contains('\n'))
    }
}

/// The number in an identifier, such as `Participant 5521`.
fn participant(cell: &str) -> Option<&str> {
    let prefix = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = &cell[prefix.len()..];
    let is_out_of_place = |letter: char| letter.is_ascii_digit() || ",;\t".contains(letter);
    let is_prefix = prefix.starts_with(char::is_alphabetic) && !prefix.contains(is_out_of_place);
    (is_prefix && !number.is_empty()).then_some(number)
}
