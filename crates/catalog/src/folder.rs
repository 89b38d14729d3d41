//! The files of one kata, wherever they are.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/katas");

/// The name of the folder that `path` leads to, which may be `.` or a link.
pub(crate) fn name_of(path: &Path) -> Result<String> {
    let whole = path.canonicalize()?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    ensure!(
        !name.contains(char::is_control),
        "the folder's name, {name:?}, has a control character. Rename it"
    );
    Ok(name.into_owned())
}

pub(crate) struct Folder {
    /// The name of its kata.
    pub(crate) name: &'static str,
    /// `None` if it is built in.
    pub(crate) path: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        let names = BUILT_IN.dirs().filter_map(|folder| folder.path().to_str());
        names.map(|name| Self { name, path: None })
    }

    pub(crate) fn on_disk(path: &Path, name: &str) -> Self {
        Self {
            name: name.to_owned().leak(),
            path: Some(path.to_owned()),
        }
    }

    /// The text of one file, if it is there.
    pub(crate) fn read(&self, file: &str) -> Result<Option<&'static str>> {
        Ok(match &self.path {
            Some(path) => kata_files::read_text(&path.join(file))?.map(|text| &*text.leak()),
            // The built-in solutions are a crate, so that they are compiled and linted.
            None if file == "solution.rs" => {
                kata_solutions::source(&(self.name.replace('-', "_") + ".rs"))
            }
            None => BUILT_IN
                .get_file(format!("{}/{file}", self.name))
                .and_then(|file| file.contents_utf8()),
        })
    }

    /// The text of a file that every kata has.
    pub(crate) fn require(&self, file: &str) -> Result<&'static str> {
        let missing = || format!("there is no {}, which a kata needs", self.describe(file));
        self.read(file)?.with_context(missing)
    }

    /// What to call one file in a message.
    pub(crate) fn describe(&self, file: &str) -> String {
        let folder = self.path.as_deref().unwrap_or(self.name.as_ref());
        folder.join(file).display().to_string()
    }
}
