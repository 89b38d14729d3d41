//! Reading what rustc says with `--error-format=json`.

use serde::Deserialize;

const NO_SUCH_METHOD: &str = "E0599";

/// An error in an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct CompileError {
    /// Its code, such as `E0599`. Most errors of syntax have none.
    pub code: Option<String>,
    /// Its first line.
    pub message: String,
    /// All of it, as rustc renders it.
    pub rendered: String,
    /// Where it points, if that is in the file in question.
    pub place: Option<Place>,
}

/// The code that an error points at.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The character of that line that it starts at, from 1.
    pub column: usize,
    /// As much of the code as is on that line.
    pub text: String,
}

impl CompileError {
    /// Whether its code is one of these.
    pub fn has_code(&self, codes: &[&str]) -> bool {
        self.code
            .as_deref()
            .is_some_and(|code| codes.contains(&code))
    }

    /// Whether it is about a call to `method`, which the type called `type_name` lacks.
    pub fn is_missing_method(&self, type_name: &str, method: &str) -> bool {
        self.has_code(&[NO_SUCH_METHOD])
            && self.message.contains(type_name)
            && self
                .place
                .as_ref()
                .is_some_and(|place| place.text == method)
    }
}

/// One error or warning.
#[derive(Deserialize)]
pub(super) struct Diagnostic {
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Note>,
    pub(super) message: String,
    /// As rustc would have printed it.
    pub(super) rendered: String,
}

#[derive(Deserialize)]
struct Note {
    message: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    column_start: usize,
    is_primary: bool,
    text: Vec<SpanLine>,
}

#[derive(Deserialize)]
struct SpanLine {
    text: String,
    highlight_start: usize,
    highlight_end: usize,
}

impl SpanLine {
    fn highlighted(&self) -> String {
        let up_to_end = self.text.chars().take(self.highlight_end.saturating_sub(1));
        up_to_end
            .skip(self.highlight_start.saturating_sub(1))
            .collect()
    }
}

impl Diagnostic {
    /// The diagnostics in `output`. Its other lines are passed over.
    pub(super) fn parse_all(output: &str) -> Vec<Self> {
        let parse = |line| serde_json::from_str(line).ok();
        output.lines().filter_map(parse).collect()
    }

    /// Whether this is an error, and not the count of errors that comes after them.
    pub(super) fn is_error(&self) -> bool {
        self.level.starts_with("error") && !self.message.starts_with("aborting due to")
    }

    pub(super) fn has_a_code(&self) -> bool {
        self.code.is_some()
    }

    pub(super) fn has_code(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }

    /// Whether it is about the code. A failure to link or to write a file is not.
    pub(super) fn is_about_code(&self) -> bool {
        !self.spans.is_empty() || self.code.is_some() || self.message.contains("limit")
    }

    /// A failure to link, without the long command that rustc notes first.
    pub(super) fn without_command(&self) -> String {
        let notes = self.children.iter().skip(1).map(|note| note.message.trim());
        let notes = notes.filter(|note| !note.starts_with("some arguments are omitted"));
        format!(
            "error: {}\n{}",
            self.message,
            notes.collect::<Vec<_>>().join("\n")
        )
    }

    /// What it points at, if that is in `file`.
    pub(super) fn place_in(&self, file: &str) -> Option<Place> {
        let mut spans = self.spans.iter();
        let span = spans.find(|span| span.is_primary && span.file_name == file)?;
        Some(Place {
            line: span.line_start,
            column: span.column_start,
            text: span
                .text
                .first()
                .map(SpanLine::highlighted)
                .unwrap_or_default(),
        })
    }

    /// This as an error that is placed if it points into `file`.
    pub(super) fn to_error(&self, file: &str) -> CompileError {
        CompileError {
            code: self.code.as_ref().map(|code| code.code.clone()),
            message: self.message.clone(),
            rendered: self.rendered.clone(),
            place: self.place_in(file),
        }
    }
}
