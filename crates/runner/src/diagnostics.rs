//! Reading what rustc says with `--error-format=json`.

use serde::Deserialize;

/// One error or warning.
#[derive(Deserialize)]
pub(crate) struct Diagnostic {
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Note>,
    pub(crate) message: String,
    /// As rustc would have printed it.
    pub(crate) rendered: String,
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
    is_primary: bool,
}

impl Diagnostic {
    /// The diagnostics in `output`. Its other lines are passed over.
    pub(crate) fn parse_all(output: &str) -> Vec<Self> {
        let parse = |line| serde_json::from_str(line).ok();
        output.lines().filter_map(parse).collect()
    }

    /// Whether this is an error, and not the count of errors that comes after them.
    pub(crate) fn is_error(&self) -> bool {
        self.level.starts_with("error") && !self.message.starts_with("aborting due to")
    }

    pub(crate) fn has_code(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|it| it.code == code)
    }

    /// Whether it is about the code. A failure to link or to write a file is not.
    pub(crate) fn is_about_code(&self) -> bool {
        !self.spans.is_empty() || self.code.is_some() || self.message.contains("limit")
    }

    /// A failure to link, without the long command that rustc notes first.
    pub(crate) fn without_command(&self) -> String {
        let notes = self.children.iter().skip(1).map(|note| note.message.trim());
        let notes = notes.filter(|note| !note.starts_with("some arguments are omitted"));
        format!(
            "error: {}\n{}",
            self.message,
            notes.collect::<Vec<_>>().join("\n")
        )
    }

    /// The line that it points at, if that is in `file`.
    pub(crate) fn line_in(&self, file: &str) -> Option<usize> {
        let mut spans = self.spans.iter();
        let span = spans.find(|span| span.is_primary && span.file_name == file)?;
        Some(span.line_start)
    }
}
