//! The temporary folders in which answers are compiled and run.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::leftovers;

/// A folder that is removed when it is dropped, or when the program is interrupted.
pub struct Scratch(PathBuf);

impl Scratch {
    /// Makes an empty folder.
    pub fn new() -> Result<Self> {
        let made = leftovers::uninterrupted(|| {
            let path = TempDir::with_prefix("kata-")?.keep();
            leftovers::edit(|leftovers| leftovers.folders.insert(path.clone()));
            io::Result::Ok(Self(path))
        });
        let parent = env::temp_dir();
        made.with_context(|| format!("cannot make a temporary folder in {}", parent.display()))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes the file called `name`, and makes any folder in that name.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        self.write_bytes(name, text.as_bytes())
    }

    /// The same for a file that is no text.
    pub fn write_bytes(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        let written = leftovers::uninterrupted(|| {
            fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
            fs::write(&path, bytes)
        });
        written.context("cannot write a scratch file")
    }

    /// Writes a file that can be run.
    pub fn write_program(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
        // A process that started meanwhile would have it open for writing, so it could not be run.
        let written = leftovers::alone(|| {
            let mut file = options
                .write(true)
                .create_new(true)
                .open(self.0.join(name))?;
            file.write_all(bytes)
        });
        written.context("cannot write a scratch file")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        leftovers::uninterrupted(|| {
            leftovers::remove(&self.0);
            leftovers::edit(|leftovers| leftovers.folders.remove(&self.0));
        });
    }
}
