//! A folder or a zip, as a list of entries that can be read.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;
use zip::ZipArchive;

/// The entries in a whole download.
const MOST_ENTRIES: usize = 200_000;

/// Generous for one entry's record in a zip's index, which is all held in memory.
const INDEX_BYTES_PER_ENTRY: u64 = 200;

/// Folders that never hold a student's own answer.
const PASSED_OVER: [&str; 5] = ["target", "solutions", ".git", ".kata", "node_modules"];

pub(super) enum Tree {
    Folder,
    Zip(Box<ZipArchive<Metered>>),
}

pub(super) struct Entry {
    pub(super) path: Vec<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip(usize),
    /// It is not to be read, for this reason.
    Barred(&'static str),
    /// This machine could not list it, for this reason.
    Unreadable(String),
}

impl Entry {
    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }
}

pub(super) fn is_passed_over(folder: &str) -> bool {
    PASSED_OVER.iter().any(|it| it.eq_ignore_ascii_case(folder))
}

/// What macOS and Windows add to a folder, which no student meant to send.
fn is_litter(name: &str) -> bool {
    name.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

impl Tree {
    pub(super) fn open(path: &Path, skip: Option<&Path>) -> Result<(Self, Vec<Entry>)> {
        let context = || format!("cannot read {}", path.display());
        if path.is_dir() {
            Ok((Self::Folder, walk(path, skip).with_context(context)?))
        } else {
            Self::zip(File::open(path).with_context(context)?, MOST_ENTRIES).with_context(context)
        }
    }

    pub(super) fn zip(file: File, most_entries: usize) -> Result<(Self, Vec<Entry>)> {
        let too_many = || format!("it has more than {most_entries} entries");
        let allowance = Rc::new(Cell::new(most_entries as u64 * INDEX_BYTES_PER_ENTRY));
        let metered = Metered {
            file: BufReader::new(file),
            allowance: Rc::clone(&allowance),
        };
        let mut zip = match ZipArchive::new(metered) {
            Ok(zip) if zip.len() <= most_entries => zip,
            Ok(_) => bail!(too_many()),
            Err(_) if allowance.get() == 0 => bail!("it is damaged, or {}", too_many()),
            Err(error) => return Err(error).context("it is not a zip, or is damaged"),
        };
        allowance.set(u64::MAX);

        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).context("it is damaged")?;
            // Many programs write UTF-8 names without saying so.
            let name = String::from_utf8(file.name_raw().to_vec())
                .or_else(|_| file.name().map(String::from))?;
            let parts = name.split(['/', '\\']).filter(|it| !["", "."].contains(it));
            let path: Vec<String> = parts.map(String::from).collect();
            let content = if name.starts_with(['/', '\\']) || path.iter().any(|it| it == "..") {
                Content::Barred("its path leaves the archive")
            } else if file.is_symlink() {
                Content::Barred("a link")
            } else if file.is_dir() {
                Content::Folder
            } else {
                Content::InZip(index)
            };
            if !path.is_empty() && !path.iter().any(|it| is_litter(it)) {
                entries.push(Entry { path, content });
            }
        }
        Ok((Self::Zip(zip.into()), entries))
    }

    pub(super) fn read(&mut self, content: &Content) -> Result<Box<dyn Read + '_>> {
        match (self, content) {
            (Self::Zip(zip), &Content::InZip(index)) => Ok(Box::new(zip.by_index(index)?)),
            (_, Content::OnDisk(path)) => Ok(Box::new(File::open(path)?)),
            _ => bail!("it is not a file"),
        }
    }
}

fn walk(root: &Path, skip: Option<&Path>) -> Result<Vec<Entry>> {
    let (root, skip) = (
        root.canonicalize()?,
        skip.and_then(|it| it.canonicalize().ok()),
    );
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(&root)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    while let Some(found) = walk.next() {
        let (path, content) = match found {
            Err(error) => (
                error.path().unwrap_or(&root).to_owned(),
                Content::Unreadable(error.to_string()),
            ),
            Ok(found) => {
                let (name, kind) = (found.file_name().to_string_lossy(), found.file_type());
                let is_unwanted = is_litter(&name) || Some(found.path()) == skip.as_deref();
                let is_closed = kind.is_dir() && found.depth() > 1 && is_passed_over(&name);
                if kind.is_dir() && (is_unwanted || is_closed) {
                    walk.skip_current_dir();
                }
                let content = match () {
                    () if is_unwanted => continue,
                    () if is_closed => Content::Barred("the whole folder"),
                    () if kind.is_dir() => Content::Folder,
                    () if kind.is_file() => Content::OnDisk(found.path().to_owned()),
                    () => Content::Barred("a link"),
                };
                (found.into_path(), content)
            }
        };
        let parts = path.strip_prefix(&root)?.iter();
        let path: Vec<_> = parts.map(|it| it.to_string_lossy().into_owned()).collect();
        match content {
            Content::Unreadable(why) if path.is_empty() => bail!(why),
            _ if entries.len() == MOST_ENTRIES => bail!("it has more than {MOST_ENTRIES} entries"),
            content => entries.push(Entry { path, content }),
        }
    }
    Ok(entries)
}

/// A file that fails once it has been read more than it is allowed.
pub(super) struct Metered {
    file: BufReader<File>,
    allowance: Rc<Cell<u64>>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.file.read(buffer)?;
        self.allowance
            .update(|left| left.saturating_sub(len as u64));
        match self.allowance.get() {
            0 => Err(io::ErrorKind::FileTooLarge.into()),
            _ => Ok(len),
        }
    }
}

impl Seek for Metered {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
