//! Reading one student's files, archives inside archives included, within limits.

use std::collections::HashSet;
use std::io::{self, Read};

use anyhow::{Result, ensure};
use kata_catalog::Language;
use kata_grading::{Source, limits};

use super::sites::Upload;
use super::tree::{self, Archive, Content, Entry, Tree, is_passed_over};

/// The limits on one student. `docs/coursework.md` lists them for users.
const MOST_SOURCES: usize = 300;
const MOST_SOURCE_BYTES: usize = 20_000_000;
const MOST_ARCHIVE_BYTES: u64 = 200_000_000;
const MOST_ARCHIVE_ENTRIES: usize = 20_000;
const MOST_ARCHIVES: usize = 20;
const DEEPEST_ARCHIVE: usize = 3;

/// No more files in other languages than this are read, to see whether one was meant as an answer.
const MOST_FOREIGN: usize = 20;

/// No more unused files than this are listed by name, and no more troubles of one kind.
const MOST_LISTED: usize = 200;
const MOST_TROUBLES: usize = 3;

/// A longer path loses its middle, in bytes.
const LONGEST_SHOWN: usize = 240;

/// Archives that cannot be opened here.
const CLOSED: [&str; 7] = ["7z", "bz2", "gz", "rar", "txz", "xz", "zst"];

/// The folders of Kata's own repository that are full of other people's answers.
const OURS: [&str; 4] = ["crates", "examples", "grader", "solutions"];

/// A file that may be an answer. It has no text if it is past the size limit.
pub(super) struct File {
    pub(super) path: String,
    pub(super) text: Option<String>,
    pub(super) upload: Upload,
}

#[derive(Default)]
pub(super) struct Gathered {
    /// The assignment's.
    language: Language,
    pub(super) sources: Vec<File>,
    /// The files in another language. They are among the [`others`](Self::others) too.
    pub(super) foreign: Vec<(Language, File)>,
    /// What was past a limit, or could not be opened.
    pub(super) refusals: Vec<String>,
    /// What this machine could not read, which is no fault of the student's.
    pub(super) unreadable: Vec<String>,
    /// What is sound, but needs a decompressor that is not built in.
    pub(super) unsupported: Vec<String>,
    /// Every other file, with the reason if it was barred.
    others: Vec<String>,
    unlisted: usize,
    source_bytes: usize,
    archive_bytes: u64,
    archives: usize,
}

/// Where some entries are.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The archives that they are in, as the start of a path.
    prefix: &'a str,
    depth: usize,
    upload: &'a Upload,
}

impl Gathered {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Adds what was sent in one `upload`.
    pub(super) fn add(&mut self, tree: &mut Tree, entries: &[Entry], upload: &Upload) {
        let top = Place {
            prefix: "",
            depth: 0,
            upload,
        };
        self.add_all(tree, entries, top);
    }

    /// The files that are not among the [`sources`](Self::sources).
    pub(super) fn others(&self) -> impl Iterator<Item = String> {
        let rest = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        self.others.iter().cloned().chain(rest)
    }

    fn add_all(&mut self, tree: &mut Tree, entries: &[Entry], place: Place<'_>) {
        let checkouts = checkouts(entries);
        let mut passed_over = HashSet::new();
        for entry in entries.iter().filter(|entry| !entry.is_folder()) {
            match folder_to_pass_over(&entry.path, &checkouts) {
                Some(folder) if passed_over.insert(folder) => {
                    self.list(format!("{} (the whole folder)", place.path(folder)));
                }
                Some(_) => {}
                None => self.add_file(tree, entry, place),
            }
        }
    }

    fn add_file(&mut self, tree: &mut Tree, entry: &Entry, place: Place<'_>) {
        let path = place.path(&entry.path);
        let (extension, archive) = (extension(&entry.path), Archive::named(&entry.path));
        let may_be_an_answer = [self.language.extension(), "txt"].contains(&&*extension);
        let result = match (&entry.content, archive) {
            (Content::Barred(why), _) => return self.list(format!("{path} ({why})")),
            (Content::Unreadable(why), _) => Err(io::Error::other(why.clone()).into()),
            (Content::OddlyCompressed, _) if may_be_an_answer || archive.is_some() => {
                let advice = "Unpack it and zip it again, with the usual compression.";
                let trouble = format!("{path} is compressed in a way that kata cannot read.");
                note(&mut self.unsupported, format!("{trouble} {advice}"));
                return self.list(path);
            }
            (_, Some(archive)) => self.add_archive(tree, entry, archive, place),
            _ if may_be_an_answer => self.add_source(tree, entry, place),
            _ if CLOSED.contains(&&*extension) => Err(anyhow::anyhow!(
                "kata cannot open .{extension} archives, only zip and tar.gz"
            )),
            _ => {
                self.add_foreign(tree, entry, place);
                return self.list(path);
            }
        };
        match result {
            Ok(()) => {}
            // What goes wrong inside a student's own archive came with it.
            Err(error)
                if place.depth == 0 && error.chain().count() == 1 && error.is::<io::Error>() =>
            {
                note(&mut self.unreadable, format!("cannot read {path}: {error}"));
            }
            Err(error) => {
                note(
                    &mut self.refusals,
                    format!("{path} was not read: {error:#}."),
                );
                self.list(path);
            }
        }
    }

    fn add_source(&mut self, tree: &mut Tree, entry: &Entry, place: Place<'_>) -> Result<()> {
        ensure!(
            self.sources.len() < MOST_SOURCES && self.source_bytes < MOST_SOURCE_BYTES,
            "a student may send {MOST_SOURCES} {} files, of {} MB in all",
            self.language,
            MOST_SOURCE_BYTES / 1_000_000
        );
        let (file, len) = place.read(tree, entry)?;
        self.source_bytes += len;
        let keyword = match self.language {
            Language::Rust => "fn ",
            Language::Python => "def ",
            Language::Java => "class ",
        };
        // Editors on Windows and some course sites add `.txt`, but most such files are prose.
        let has_code = file
            .text
            .as_ref()
            .is_some_and(|text| text.contains(keyword));
        match language_of(&entry.path) {
            Some(language) if language == self.language => self.sources.push(file),
            None if has_code => self.sources.push(file),
            _ => {
                self.add_foreign(tree, entry, place);
                self.list(file.path);
            }
        }
        Ok(())
    }

    /// One that cannot be read is no loss, since it would not have been graded.
    fn add_foreign(&mut self, tree: &mut Tree, entry: &Entry, place: Place<'_>) {
        if let Some(language) = language_of(&entry.path)
            && self.foreign.len() < MOST_FOREIGN
            && let Ok((file, _)) = place.read(tree, entry)
        {
            self.foreign.push((language, file));
        }
    }

    fn add_archive(
        &mut self,
        tree: &mut Tree,
        entry: &Entry,
        archive: Archive,
        place: Place<'_>,
    ) -> Result<()> {
        self.archives += 1;
        ensure!(
            place.depth < DEEPEST_ARCHIVE && self.archives <= MOST_ARCHIVES,
            "a student may send {MOST_ARCHIVES} archives, nested {DEEPEST_ARCHIVE} deep"
        );
        let mut bytes_left = MOST_ARCHIVE_BYTES - self.archive_bytes;
        let opened = tree::copy(tree.read(&entry.content)?, &mut bytes_left)
            .and_then(|copy| archive.open(copy, MOST_ARCHIVE_ENTRIES, &mut bytes_left));
        self.archive_bytes = MOST_ARCHIVE_BYTES - bytes_left;
        let (mut inner, entries) = opened?;
        let inside = Place {
            prefix: &(place.path(&entry.path) + "/"),
            depth: place.depth + 1,
            ..place
        };
        self.add_all(&mut inner, &entries, inside);
        Ok(())
    }

    fn list(&mut self, file: String) {
        if self.others.len() < MOST_LISTED {
            self.others.push(file);
        } else {
            self.unlisted += 1;
        }
    }
}

impl Place<'_> {
    /// The file at `entry`, and how many bytes of it were read.
    fn read(self, tree: &mut Tree, entry: &Entry) -> Result<(File, usize)> {
        let mut bytes = Vec::new();
        tree.read(&entry.content)?
            .take(limits::FILE_SIZE + 1)
            .read_to_end(&mut bytes)?;
        let (path, upload) = (self.path(&entry.path), self.upload.clone());
        let text = Source::from_bytes(&path, &bytes).text;
        Ok((File { path, text, upload }, bytes.len()))
    }

    /// The path to show for an entry here.
    fn path(self, entry: &str) -> String {
        let path = format!("{}{entry}", self.prefix);
        if path.len() <= LONGEST_SHOWN {
            return path;
        }
        let start = path.floor_char_boundary(LONGEST_SHOWN / 3);
        let end = path.ceil_char_boundary(path.len() - LONGEST_SHOWN / 2);
        format!("{}...{}", &path[..start], &path[end..])
    }
}

fn note(troubles: &mut Vec<String>, trouble: String) {
    if troubles.len() < MOST_TROUBLES {
        troubles.push(trouble);
    }
}

/// The language that `path` is named for, as in `peek.py` or `peek.py.txt`.
fn language_of(path: &str) -> Option<Language> {
    Language::of_file(path.trim_end_matches(".txt"))
}

/// In lower case.
pub(super) fn extension(path: &str) -> String {
    let extension = std::path::Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// The start of the path of each copy of Kata's repository among `entries`.
fn checkouts(entries: &[Entry]) -> HashSet<&str> {
    let roots_of = |folder: &'static str| -> HashSet<&str> {
        let paths = entries.iter().map(|entry| &entry.path);
        paths
            .filter_map(|path| Some(path.split_once(folder)?.0))
            .collect()
    };
    &roots_of("exercises/src/") & &roots_of("solutions/src/")
}

fn folder_to_pass_over<'a>(path: &'a str, checkouts: &HashSet<&str>) -> Option<&'a str> {
    let mut start = 0;
    for (end, _) in path.match_indices('/') {
        let name = &path[start..end];
        if is_passed_over(name) || (OURS.contains(&name) && checkouts.contains(&path[..start])) {
            return Some(&path[..end]);
        }
        start = end + 1;
    }
    None
}
