//! Recognising compile errors that come from how a file was put together, and not from its code.
//!
//! Each rule starts from the place that rustc points at. So a mark in a comment or a string, which
//! rustc lets pass, is never blamed.

mod cause;
mod crates;
mod pasted;
mod second_file;

pub use cause::{Cause, Mark};

use super::CompileError;

/// Each error costs a pass over the text, so only this many are looked at.
const MOST_ERRORS: usize = 64;

/// An obstacle, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// What is there.
    pub cause: Cause,
    /// Its line, from 1.
    pub line: usize,
}

/// The obstacle behind any of the `errors` in `text`.
pub fn find(text: &str, errors: &[CompileError]) -> Option<Sighting> {
    let errors = errors.iter().take(MOST_ERRORS);
    let sites: Vec<Site<'_>> = errors.filter_map(|error| Site::of(text, error)).collect();
    (sites.iter().find_map(not_text))
        .or_else(|| sites.iter().find_map(crates::find))
        .or_else(|| sites.iter().find_map(second_file::find))
        .or_else(|| sites.iter().find_map(pasted::find))
}

fn not_text(site: &Site<'_>) -> Option<Sighting> {
    let is_binary = site.error.code.is_none() && site.text.contains('\0');
    is_binary.then_some(Sighting {
        cause: Cause::NotText,
        line: site.line,
    })
}

/// An error, with the text around the place that it points at.
struct Site<'a> {
    error: &'a CompileError,
    /// The code that it points at.
    culprit: &'a str,
    line: usize,
    /// The whole file.
    text: &'a str,
    /// The file up to the culprit.
    before: &'a str,
    /// The rest of the file, which starts with the culprit.
    onward: &'a str,
}

impl<'a> Site<'a> {
    fn of(text: &'a str, error: &'a CompileError) -> Option<Self> {
        let place = error.place.as_ref()?;
        let earlier_lines = text.split_inclusive('\n').take(place.line.checked_sub(1)?);
        let line_start: usize = earlier_lines.map(str::len).sum();
        let (column, _) = text[line_start..]
            .char_indices()
            .nth(place.column.checked_sub(1)?)?;
        let (before, onward) = text.split_at(line_start + column);
        Some(Self {
            error,
            culprit: &place.text,
            line: place.line,
            text,
            before,
            onward,
        })
    }

    /// Whether only spaces come before the culprit on its line.
    fn starts_its_line(&self) -> bool {
        last_line(self.before).trim().is_empty()
    }
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
