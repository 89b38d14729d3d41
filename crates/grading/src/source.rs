//! Reading an answer.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use kata_languages::limits;

/// An answer's text, and what to call its file in messages.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The file's name or path, as the learner knows it.
    pub name: String,
    /// `None` if the file is past the size limit.
    pub text: Option<String>,
}

impl Source {
    /// An answer that is already text.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self::from_bytes(name, text.as_bytes())
    }

    /// An answer as it was saved.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        let fits = bytes.len() as u64 <= limits::FILE_SIZE;
        Self {
            name: name.into(),
            text: fits.then(|| with_line_feeds(kata_files::decode(bytes))),
        }
    }

    /// Reads the file at `path`, and no more of it than shows whether it is too large.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::FILE_SIZE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        Ok(Self::from_bytes(name, &bytes))
    }
}

/// To `rustc`, a text whose lines all end in a bare carriage return is one line.
fn with_line_feeds(text: String) -> String {
    match text.contains('\n') {
        true => text,
        false => text.replace('\r', "\n"),
    }
}
