//! The user's cache folder. Anything in it can be made again, so a failure here is no error.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

use anyhow::Result;
use etcetera::BaseStrategy;
use kata_sandbox::{Scratch, interrupt};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

/// Names some bytes in the cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(String);

impl Key {
    /// The key for a `kind` of thing that depends on these `sources` alone.
    pub fn new(kind: &str, sources: &[&str]) -> Self {
        let mut hash = Sha256::new();
        for source in sources {
            hash.update(source.len().to_le_bytes());
            hash.update(source);
        }
        Self(format!("{kind}-{:.32x}", hash.finalize()))
    }

    /// A thing that has a folder of its own, which only one process at a time will `build`. With no
    /// cache to write in, it is in a scratch folder, and lasts as long as that does.
    pub(crate) fn load_or_build<T>(
        &self,
        load: impl Fn(&Path) -> Option<T>,
        build: impl Fn(&Path) -> Result<T>,
    ) -> Result<(T, Option<Scratch>)> {
        if let Some(entry) = folder().map(|cache| cache.join(&self.0)) {
            if let Some(thing) = load(&entry) {
                return Ok((thing, None));
            }
            if let Ok(_lock) = kata_files::lock(&entry.with_extension("lock")) {
                // Another check may have built it while this one waited.
                return Ok((load(&entry).map_or_else(|| build(&entry), Ok)?, None));
            }
        }
        let stopgap = Scratch::new()?;
        Ok((build(&stopgap.path().join("entry"))?, Some(stopgap)))
    }

    /// The bytes that were stored, if they are there and whole.
    pub fn load(&self) -> Option<Vec<u8>> {
        let mut bytes = fs::read(folder()?.join(&self.0)).ok()?;
        let stored = bytes.split_off(bytes.len().checked_sub(checksum(&[]).len())?);
        (stored == checksum(&bytes).as_bytes()).then_some(bytes)
    }

    /// Stores `bytes` where only this user can read them, since they may give a solution away.
    pub fn store(&self, bytes: &[u8]) {
        let write = |folder: PathBuf| {
            fs::create_dir_all(&folder)?;
            let mut file = NamedTempFile::new_in(&folder)?;
            file.write_all(&[bytes, checksum(bytes).as_bytes()].concat())?;
            file.persist(folder.join(&self.0))?;
            io::Result::Ok(())
        };
        interrupt::uninterrupted(|| folder().map(write));
    }
}

fn folder() -> Option<PathBuf> {
    let folder = match env::var_os("KATA_CACHE_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => (etcetera::choose_base_strategy().ok()?.cache_dir()).join("kata"),
    };
    std::path::absolute(folder).ok()
}

/// It guards against accidents only, and is taken on every check, so it is a quick one.
pub(crate) fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

/// The [`checksum`] of a file. To get the memory for all of it would take longer than to read it.
pub(crate) fn checksum_of_file(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(64 << 10, File::open(path)?);
    let mut hasher = crc32fast::Hasher::new();
    while let piece @ [_, ..] = file.fill_buf()? {
        hasher.update(piece);
        let len = piece.len();
        file.consume(len);
    }
    Ok(format!("{:08x}", hasher.finalize()))
}

/// A file's size and age. The age is in whole seconds, which is all that the layers of a container
/// image keep.
pub(crate) fn stamp(path: &Path) -> String {
    let size_and_age = fs::metadata(path).ok().map(|file| {
        let modified = file.modified().ok();
        let age = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        (file.len(), age.map(|age| age.as_secs()))
    });
    format!("{size_and_age:?}")
}
