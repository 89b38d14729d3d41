//! A folder or an archive, as a list of entries that can be read.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

/// The limits on a whole download.
const MOST_ENTRIES: usize = 200_000;
const MOST_TAR_BYTES: u64 = 4_000_000_000;

/// In bytes. No tool makes a longer path from a student's project.
const LONGEST_PATH: usize = 1000;

/// Generous for one entry's record in an archive's index, which is all held in memory.
const ZIP_INDEX_BYTES_PER_ENTRY: u64 = 200;
const TAR_INDEX_BYTES_PER_ENTRY: u64 = 2048;

/// Folders that never hold a student's own answer.
const PASSED_OVER: [&str; 9] = [
    "target",
    ".git",
    ".kata",
    "node_modules",
    "__pycache__",
    "site-packages",
    ".venv",
    ".gradle",
    ".mvn",
];

pub(super) enum Tree {
    Folder,
    Zip(Box<ZipArchive<Metered<BufReader<File>>>>),
    Tar(File),
}

/// The archives that can be opened.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Archive {
    Zip,
    Tar,
    TarGz,
}

pub(super) struct Entry {
    /// With `/` between its names.
    pub(super) path: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip(usize),
    InTar {
        start: u64,
        len: u64,
    },
    /// It is sound, but compressed by a method that is not built in.
    OddlyCompressed,
    /// It is not to be read, for this reason.
    Barred(&'static str),
    /// This machine could not list it, for this reason.
    Unreadable(String),
}

impl Archive {
    /// The kind that `name` says it is. Canvas once put its suffix in the middle: `hw.tar-1.gz`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        match &*extension.to_lowercase() {
            "zip" => Some(Self::Zip),
            "tar" => Some(Self::Tar),
            "tgz" => Some(Self::TarGz),
            "gz" if stem.to_lowercase().contains(".tar") => Some(Self::TarGz),
            _ => None,
        }
    }

    /// Lists `file`. A compressed tar is first written out, and `bytes_left` pays for that.
    pub(super) fn open(
        self,
        mut file: File,
        most_entries: usize,
        bytes_left: &mut u64,
    ) -> Result<(Tree, Vec<Entry>)> {
        file.rewind()?;
        let (tree, mut entries) = match self {
            Self::Zip => zip(file, most_entries)?,
            Self::Tar => tar(file, most_entries)?,
            Self::TarGz => {
                let plain = copy(MultiGzDecoder::new(file), bytes_left);
                tar(plain.context("it cannot be unpacked")?, most_entries)?
            }
        };
        entries.retain(|entry| !entry.path.is_empty() && !entry.path.split('/').any(is_litter));
        Ok((tree, entries))
    }
}

/// A copy of `contents` in a file that has no name, and so cannot be left behind.
pub(super) fn copy(contents: impl Read, bytes_left: &mut u64) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    let len = io::copy(&mut contents.take(*bytes_left + 1), &mut file)?;
    let fits = len <= *bytes_left;
    *bytes_left = bytes_left.saturating_sub(len);
    ensure!(fits, "it is past the size limit on archives");
    file.rewind()?;
    Ok(file)
}

impl Entry {
    fn in_archive(name: &str, mut content: Content) -> Self {
        if name.starts_with('/') || name.split('/').any(|part| part == "..") {
            content = Content::Barred("its path leaves the archive");
        } else if name.len() > LONGEST_PATH {
            content = Content::Barred("its name is too long");
        }
        let parts = name[..name.floor_char_boundary(LONGEST_PATH)].split('/');
        let parts: Vec<_> = parts.filter(|part| !["", "."].contains(part)).collect();
        Self {
            path: parts.join("/"),
            content,
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }
}

pub(super) fn is_passed_over(folder: &str) -> bool {
    PASSED_OVER
        .iter()
        .any(|name| name.eq_ignore_ascii_case(folder))
}

/// What macOS and Windows add to a folder, which no student meant to send.
fn is_litter(name: &str) -> bool {
    name.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

impl Tree {
    /// Lists the download at `path`, without the folder `skip`.
    pub(super) fn open(path: &Path, skip: &Path) -> Result<(Self, Vec<Entry>)> {
        let open = || {
            if path.is_dir() {
                return Ok((Self::Folder, walk(path, skip)?));
            }
            let archive = Archive::named(&path.to_string_lossy()).unwrap_or(Archive::Zip);
            archive.open(File::open(path)?, MOST_ENTRIES, &mut { MOST_TAR_BYTES })
        };
        open().with_context(|| format!("cannot read {}", path.display()))
    }

    pub(super) fn read(&mut self, content: &Content) -> Result<Box<dyn Read + '_>> {
        match (self, content) {
            (Self::Zip(zip), &Content::InZip(index)) => match zip.by_index(index) {
                Err(ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED)) => {
                    bail!("it needs a password")
                }
                file => Ok(Box::new(file?)),
            },
            (Self::Tar(file), &Content::InTar { start, len }) => {
                file.seek(SeekFrom::Start(start))?;
                Ok(Box::new(file.take(len)))
            }
            (_, Content::OnDisk(path)) => Ok(Box::new(File::open(path)?)),
            _ => bail!("it is not a file"),
        }
    }
}

fn zip(file: File, most_entries: usize) -> Result<(Tree, Vec<Entry>)> {
    let allowance = Rc::new(Cell::new(most_entries as u64 * ZIP_INDEX_BYTES_PER_ENTRY));
    let metered = Metered {
        file: BufReader::new(file),
        allowance: Rc::clone(&allowance),
    };
    let mut zip = match ZipArchive::new(metered) {
        Ok(zip) if zip.len() <= most_entries => zip,
        Ok(_) => bail!("it has more than {most_entries} entries"),
        Err(_) if allowance.get() == 0 => {
            bail!("it is damaged, or has more than {most_entries} entries or very long names")
        }
        Err(error) => return Err(error).context("it is not a zip, or is damaged"),
    };
    allowance.set(u64::MAX);

    let known = [
        CompressionMethod::Stored,
        CompressionMethod::Deflated,
        CompressionMethod::Deflate64,
    ];
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).context("it is damaged")?;
        // Many programs write UTF-8 names without saying so.
        let name = match str::from_utf8(file.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => with_slashes(&file.name()?),
        };
        let content = if file.is_symlink() {
            Content::Barred("a link")
        } else if name.ends_with('/') {
            Content::Folder
        } else if file.encrypted() || known.contains(&file.compression()) {
            Content::InZip(index)
        } else {
            Content::OddlyCompressed
        };
        entries.push(Entry::in_archive(&name, content));
    }
    Ok((Tree::Zip(zip.into()), entries))
}

/// Some Windows tools put `\` between names. But in the old Japanese and Chinese encodings that
/// byte may be the second half of a letter.
fn with_slashes(name: &str) -> String {
    if name.contains('/') {
        return name.to_owned();
    }
    let mut is_second_half = false;
    let mend = |byte: char| {
        let is_separator = byte == '\\' && !is_second_half;
        is_second_half = !is_second_half && !byte.is_ascii();
        if is_separator { '/' } else { byte }
    };
    name.chars().map(mend).collect()
}

fn tar(file: File, most_entries: usize) -> Result<(Tree, Vec<Entry>)> {
    let allowance = Rc::new(Cell::new(most_entries as u64 * TAR_INDEX_BYTES_PER_ENTRY));
    let mut archive = tar::Archive::new(Metered {
        file: &file,
        allowance,
    });
    let mut entries = Vec::new();
    for entry in archive.entries_with_seek()? {
        // The crate's errors quote the entry's name, which may be of any length.
        let entry = entry
            .ok()
            .context("it is not a tar archive, or is damaged")?;
        ensure!(
            entries.len() < most_entries,
            "it has more than {most_entries} entries"
        );
        let content = match entry.header().entry_type() {
            tar::EntryType::XGlobalHeader => continue,
            tar::EntryType::Directory => Content::Folder,
            tar::EntryType::Regular => Content::InTar {
                start: entry.raw_file_position(),
                len: entry.size(),
            },
            _ => Content::Barred("a link"),
        };
        let name = entry.path_bytes();
        let name = spelt_out(&name[..name.len().min(LONGEST_PATH + 1)]);
        entries.push(Entry::in_archive(&name, content));
    }
    Ok((Tree::Tar(file), entries))
}

/// A name in an encoding that is not known. Different names must stay different.
fn spelt_out(name: &[u8]) -> String {
    let spell = |chunk: std::str::Utf8Chunk<'_>| {
        format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())
    };
    name.utf8_chunks().map(spell).collect()
}

fn walk(root: &Path, skip: &Path) -> Result<Vec<Entry>> {
    let (root, skip) = (root.canonicalize()?, skip.canonicalize().ok());
    let mut entries = Vec::new();
    let walk = WalkDir::new(&root).min_depth(1).sort_by_file_name();
    let mut walk = walk.into_iter();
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
                let content = if is_unwanted {
                    continue;
                } else if is_closed {
                    Content::Barred("the whole folder")
                } else if kind.is_dir() {
                    Content::Folder
                } else if kind.is_file() {
                    Content::OnDisk(found.path().to_owned())
                } else {
                    Content::Barred("a link")
                };
                (found.into_path(), content)
            }
        };
        let parts = path.strip_prefix(&root)?.iter();
        let parts: Vec<_> = parts
            .map(|part| spelt_out(part.as_encoded_bytes()))
            .collect();
        match content {
            Content::Unreadable(why) if parts.is_empty() => bail!(why),
            _ if entries.len() == MOST_ENTRIES => bail!("it has more than {MOST_ENTRIES} entries"),
            content => entries.push(Entry {
                path: parts.join("/"),
                content,
            }),
        }
    }
    Ok(entries)
}

/// A file that fails once it has been read more than it is allowed.
pub(super) struct Metered<F> {
    file: F,
    allowance: Rc<Cell<u64>>,
}

impl<F: Read> Read for Metered<F> {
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

impl<F: Seek> Seek for Metered<F> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
