//! The text of every answer, kept beside the results. A class of them would not fit in memory.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_files::fingerprint;

/// A folder of answers, each named by its fingerprint.
pub(crate) struct Store(PathBuf);

impl Store {
    /// The store for the results in `out`.
    pub(crate) fn in_results(out: &Path) -> Self {
        Self(out.join(".cache/answers"))
    }

    /// Keeps `text`, and returns its fingerprint.
    pub(crate) fn add(&self, text: &str) -> Result<String> {
        let name = fingerprint(text);
        if self.get(&name).is_err() {
            fs::create_dir_all(&self.0)
                .and_then(|()| fs::write(self.0.join(&name), text))
                .with_context(|| format!("cannot write in {}", self.0.display()))?;
        }
        Ok(name)
    }

    /// The text with this fingerprint.
    pub(crate) fn get(&self, name: &str) -> Result<String> {
        let text =
            fs::read_to_string(self.0.join(name)).context("cannot read a copy of the answer")?;
        ensure!(
            fingerprint(&text) == name,
            "a copy of the answer is damaged"
        );
        Ok(text)
    }
}
