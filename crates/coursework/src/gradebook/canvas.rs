//! Reading a Canvas export.

use anyhow::Result;

use super::{Layout, Maximum, Person, Site, Wanted};
use crate::number::{self, DecimalMark};
use crate::sheet::Row;

const OTHER_IDS: [&str; 2] = ["SIS User ID", "SIS Login ID"];

/// The columns about a student, which come before the grades and in this order.
const ABOUT: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

pub(super) fn header(rows: &[Row]) -> Option<usize> {
    rows.iter().position(|row| {
        row.find("ID").is_some() && row.find("Student").or(row.find("LastName")).is_some()
    })
}

pub(super) fn layout(rows: &[Row], header: usize, wanted: &Wanted<'_>) -> Result<Layout> {
    let headings = &rows[header];
    let text = |row: &'_ Row, heading| -> String {
        let column = headings.find(heading);
        column.map_or("", |column| row.id(column)).to_owned()
    };
    let (mut people, mut preamble) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate().skip(header + 1) {
        let names = ["Student", "LastName", "FirstName"].map(|heading| text(row, heading));
        let names: Vec<_> = names.into_iter().filter(|name| !name.is_empty()).collect();
        match text(row, "ID") {
            id if id.is_empty() => preamble.push(row),
            id => people.push(Person {
                id,
                name: Some(names.join(", ")),
                other_ids: OTHER_IDS.map(|heading| text(row, heading)).into(),
                row: index,
                ..Person::default()
            }),
        }
    }

    let about: Vec<usize> = ABOUT
        .iter()
        .filter_map(|heading| headings.find(heading))
        .collect();
    let graded: Vec<usize> = (0..headings.cells.len())
        .filter(|column| !about.contains(column))
        .collect();
    let is_blank = |column| {
        people
            .iter()
            .all(|person| rows[person.row].text(column).is_empty())
    };
    let (column, is_a_guess) = choose(headings, &graded, wanted, is_blank)?;

    let body = rows[header + 1..].iter();
    let mark =
        DecimalMark::shown_by(body.flat_map(|row| graded.iter().map(|&column| row.text(column))));
    Ok(Layout {
        site: Site::Canvas,
        people,
        column,
        heading: headings.text(column).to_owned(),
        maximum: maximum(&preamble, &graded, column, mark),
        mark,
        comments: None,
        shows_lateness: false,
        defect: defect(rows, header, &about),
        is_a_guess,
    })
}

/// The column for the grades, and whether it was chosen only because there is no other.
fn choose(
    headings: &Row,
    graded: &[usize],
    wanted: &Wanted<'_>,
    is_blank: impl Fn(usize) -> bool,
) -> Result<(usize, bool)> {
    let columns_where = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let columns = graded.iter().copied();
        columns
            .filter(|&column| test(headings.text(column)))
            .collect()
    };
    let name = wanted.named.unwrap_or(wanted.title).trim().to_lowercase();
    let called = columns_where(&|heading| {
        let title = assignment(heading).map_or(heading, |(title, _)| title);
        heading.to_lowercase() == name || title.to_lowercase() == name
    });
    let assignments = columns_where(&|heading| assignment(heading).is_some());
    match (&called[..], &assignments[..]) {
        (&[column], _) => Ok((column, false)),
        ([], &[only])
            if wanted.named.is_none()
                && (is_blank(only) || wanted.history.has(headings.text(only))) =>
        {
            Ok((only, true))
        }
        _ => Err(wanted.not_found(headings)),
    }
}

/// Canvas calls the row "Points Possible", in the instructor's language.
fn maximum(
    preamble: &[&Row],
    graded: &[usize],
    column: usize,
    mark: Option<DecimalMark>,
) -> Maximum {
    let has_numbers = |row: &Row| {
        graded
            .iter()
            .any(|&column| number::is_number(row.text(column)))
    };
    let is_labelled = |row: &Row| row.find("Points Possible").is_some();
    let any_is_labelled = preamble.iter().any(|row| is_labelled(row));
    let mut rows = preamble.to_vec();
    rows.retain(|row| {
        if any_is_labelled {
            is_labelled(row)
        } else {
            has_numbers(row)
        }
    });
    if rows.is_empty() {
        return Maximum::Unstated;
    }
    Maximum::of(rows.iter().map(|row| row.text(column)), mark)
}

fn defect(rows: &[Row], header: usize, about: &[usize]) -> Option<&'static str> {
    let has = |heading| rows[header].find(heading).is_some();
    if header > 0 {
        Some("Canvas needs the headings in the first row")
    } else if !has("Section") || !about.iter().copied().eq(0..about.len()) {
        Some("Canvas needs `Student`, `ID` and `Section` to come first, in the order of its export")
    } else if has("SIS User ID") && !has("SIS Login ID") {
        Some("Canvas needs `SIS Login ID` beside `SIS User ID`")
    } else {
        None
    }
}

/// The title and the id in a heading such as `Queues (9120)`.
pub(super) fn assignment(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some((title.trim_end(), id))
}
