//! Reading one student's files, zips inside zips included, within limits.

use std::io::{self, Read};

use anyhow::{Result, bail, ensure};
use kata_grading::{Source, limits};

use super::layout::has_extension;
use super::tree::{Content, Entry, Tree, is_passed_over};

/// The limits on one student. `docs/teaching.md` lists them for users.
const MOST_SOURCES: usize = 300;
const MOST_SOURCE_BYTES: usize = 20_000_000;
const MOST_ZIP_BYTES: u64 = 200_000_000;
const MOST_ZIP_ENTRIES: usize = 20_000;
const MOST_ZIPS: usize = 20;
const DEEPEST_ZIP: usize = 3;

/// No more unused files than this are listed by name.
const MOST_LISTED: usize = 200;

/// A Rust file. It has no text if it is past the size limit.
pub(super) struct File {
    pub(super) path: String,
    pub(super) text: Option<String>,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub(super) sources: Vec<File>,
    /// Every other file, with the reason if it was barred.
    pub(super) others: Vec<String>,
    /// What was past a limit, or damaged.
    pub(super) refusals: Vec<String>,
    pub(super) unreadable: Vec<String>,
    source_bytes: usize,
    zip_bytes: u64,
    zips: usize,
}

impl Gathered {
    pub(super) fn from(tree: &mut Tree, entries: Vec<Entry>) -> Self {
        let mut gathered = Self::default();
        gathered.add_all(tree, entries, "", 0);
        if let more @ 1.. = gathered.others.len().saturating_sub(MOST_LISTED) {
            gathered
                .others
                .splice(MOST_LISTED.., [format!("and {more} more")]);
            gathered.others.shrink_to_fit();
        }
        gathered
    }

    pub(super) fn refused(reason: String) -> Self {
        Self {
            refusals: vec![reason],
            ..Self::default()
        }
    }

    fn add_all(&mut self, tree: &mut Tree, entries: Vec<Entry>, prefix: &str, depth: usize) {
        for entry in entries.iter().filter(|it| !it.is_folder()) {
            let path = format!("{prefix}{}", entry.path.join("/"));
            let folders = entry
                .path
                .split_last()
                .map_or(&[][..], |(_, folders)| folders);
            if let Some(end) = folders.iter().position(|it| is_passed_over(it)) {
                let folder = format!("{prefix}{} (the whole folder)", folders[..=end].join("/"));
                if !self.others.contains(&folder) {
                    self.others.push(folder);
                }
                continue;
            }
            let result = match &entry.content {
                Content::Barred(why) => Ok(Some(format!("{path} ({why})"))),
                Content::Unreadable(why) => Err(io::Error::other(why.clone()).into()),
                _ if has_extension(&path, "zip") => {
                    self.add_zip(tree, entry, &path, depth).map(|()| None)
                }
                _ if has_extension(path.trim_end_matches(".txt"), "rs") => {
                    self.add_source(tree, entry, &path).map(|()| None)
                }
                _ => Ok(Some(path.clone())),
            };
            match result {
                Ok(other) => self.others.extend(other),
                // What goes wrong inside a student's own zip came with it.
                Err(error)
                    if depth == 0 && error.chain().count() == 1 && error.is::<io::Error>() =>
                {
                    self.unreadable.push(format!("cannot read {path}: {error}"));
                }
                Err(error) => {
                    if self.refusals.len() < 3 {
                        self.refusals
                            .push(format!("{path} was not read: {error:#}."));
                    }
                    self.others.push(path);
                }
            }
        }
    }

    fn add_source(&mut self, tree: &mut Tree, entry: &Entry, path: &str) -> Result<()> {
        ensure!(
            self.sources.len() < MOST_SOURCES && self.source_bytes < MOST_SOURCE_BYTES,
            "a student may send {MOST_SOURCES} Rust files, of {} MB in all",
            MOST_SOURCE_BYTES / 1_000_000
        );
        let mut bytes = Vec::new();
        tree.read(&entry.content)?
            .take(limits::FILE_SIZE + 1)
            .read_to_end(&mut bytes)?;
        self.source_bytes += bytes.len();
        let text = Source::from_bytes(path, &bytes).text;
        self.sources.push(File {
            path: path.to_owned(),
            text,
        });
        Ok(())
    }

    fn add_zip(&mut self, tree: &mut Tree, entry: &Entry, path: &str, depth: usize) -> Result<()> {
        self.zips += 1;
        if depth == DEEPEST_ZIP || self.zips > MOST_ZIPS {
            bail!("a student may send {MOST_ZIPS} zips, nested {DEEPEST_ZIP} deep");
        }
        let mut copy = tempfile::tempfile()?;
        let left = MOST_ZIP_BYTES.saturating_sub(self.zip_bytes);
        self.zip_bytes += io::copy(&mut tree.read(&entry.content)?.take(left + 1), &mut copy)?;
        ensure!(
            self.zip_bytes <= MOST_ZIP_BYTES,
            "a student's zips may have {} MB in all",
            MOST_ZIP_BYTES / 1_000_000
        );
        let (mut inner, entries) = Tree::zip(copy, MOST_ZIP_ENTRIES)?;
        self.add_all(&mut inner, entries, &format!("{path}/"), depth + 1);
        Ok(())
    }
}
