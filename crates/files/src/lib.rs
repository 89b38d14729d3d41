//! Reading and writing the files that users keep, so that no work is lost.
//!
//! It never knows what a file is for, or which keys it should have.
//!
//! This crate serves the grader only, and may change in any release.

pub mod log;
mod toml_file;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use toml_file::TomlFile;

/// The text of a file as it was saved.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The bytes of the file at `path`, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => (result.map(Some)).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// The text of the file at `path`, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    Ok(read(path)?.map(|bytes| decode(&bytes)))
}

/// Replaces the file at `path` in one step, so that a kill leaves the old bytes or the new.
/// A link is followed, and missing folders are made.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        fs::create_dir_all(target.parent().unwrap_or(&target))?;
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// As [`write`], but a file that already has these bytes is left alone.
pub fn update(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    match fs::read(path) {
        Ok(old) if old == bytes.as_ref() => Ok(()),
        _ => write(path, bytes),
    }
}

/// Waits until no other process holds the lock at `path`, and holds it while the result lives.
/// The system releases it after a kill.
pub fn lock(path: &Path) -> Result<File> {
    let lock = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::create(path)?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot lock {}", path.display()))
}

/// Identifies `text`, whatever git or an editor has done to its line endings.
pub fn fingerprint(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text.replace("\r\n", "\n")))
}

/// A TOML file that Kata writes. Its first key is `format`, the version of its layout.
pub trait Stored: Serialize + DeserializeOwned {
    /// The newest version that this release reads.
    const FORMAT: u32;

    /// The version to write. An older one, where it will do, keeps the file open to older releases.
    fn format(&self) -> u32 {
        Self::FORMAT
    }

    /// Reads the file at `path`, if there is one. A damaged or newer file is an error.
    fn load(path: &Path) -> Result<Option<Self>> {
        let text = read_text(path)?;
        text.map(|text| Self::parse(path, &text)).transpose()
    }

    /// The same for `text` that came from that file.
    fn parse(path: &Path, text: &str) -> Result<Self> {
        let name = path.display();
        let damaged = || format!("{name} is damaged, and is left as it is. Mend it or delete it");
        let Versioned::<toml::Table> { format, contents } =
            toml::from_str(text).with_context(damaged)?;
        if format > Self::FORMAT {
            return Err(too_new(path));
        }
        contents.try_into().with_context(damaged)
    }

    /// Replaces the file at `path`.
    fn store(&self, path: &Path) -> Result<()> {
        let versioned = Versioned {
            format: self.format(),
            contents: self,
        };
        write(path, toml::to_string(&versioned)?)
    }
}

fn too_new(path: &Path) -> Error {
    let name = path.display();
    anyhow!("{name} is from a newer kata, and is left as it is. Upgrade kata to use it")
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}
