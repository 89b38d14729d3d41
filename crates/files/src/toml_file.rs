//! TOML that users write.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::read_text;

/// A TOML file that a user wrote. Every error about it gives its name and a line.
pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    /// The file at `path`.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let text = read_text(path)?.with_context(|| format!("there is no file {name}"))?;
        Ok(Self { name, text })
    }

    /// A file that is built in.
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            text: text.to_owned(),
        }
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its contents. A misspelt key gets a suggestion.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let message = error.message();
            let advice =
                meant(message).map_or(String::new(), |meant| format!(". Did you mean `{meant}`?"));
            self.error(
                error.span().unwrap_or_default(),
                format!("{message}{advice}"),
            )
        })
    }

    /// An error about the part of the text at `span`.
    pub fn error(&self, span: Range<usize>, problem: impl Display) -> Error {
        let line = self
            .text
            .bytes()
            .take(span.start)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        anyhow!("{}:{line}: {problem}", self.name)
    }

    /// Refuses a file whose `format` key says that it is for a later release.
    pub fn check_format(&self, newest: u32) -> Result<()> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Spanned<u32>>,
        }
        match self.parse::<Header>()?.format {
            Some(format) if *format.get_ref() > newest => Err(self.error(
                format.span(),
                "this format is for a newer kata. Upgrade kata to use it",
            )),
            _ => Ok(()),
        }
    }
}

/// The key that was meant, if one is close, when serde says such a thing as:
/// ``unknown field `pionts`, expected one of `name`, `points` ``.
fn meant(message: &str) -> Option<&str> {
    let mut quoted = message
        .strip_prefix("unknown")?
        .split('`')
        .skip(1)
        .step_by(2);
    let typed = quoted.next()?.to_lowercase();
    let likeness = |key: &&str| strsim::normalized_damerau_levenshtein(&typed, key);
    let alike = quoted.filter(|key| likeness(key) >= 0.5);
    alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_close_key_is_suggested() {
        let meant = |typed| {
            let message = format!("unknown field `{typed}`, expected `ask` or `points`");
            super::meant(&message).map(String::from).unwrap_or_default()
        };
        assert_eq!(
            ["pionts", "aks", "ASK", "deadline"].map(meant),
            ["points", "ask", "ask", ""]
        );
    }
}
