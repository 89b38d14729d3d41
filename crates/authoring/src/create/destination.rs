//! Writing a kata's files: all of them or none, and never over another file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The name and the text of each file in a kata's folder.
pub(super) type Files = [(&'static str, String); 4];

/// A folder that has none of a kata's files, except perhaps the solution itself.
pub(super) struct Destination<'a> {
    folder: &'a Path,
    /// The files that are there already, just as they would be written.
    present: Vec<&'static str>,
}

impl<'a> Destination<'a> {
    pub(super) fn claim(folder: &'a Path, files: &Files) -> Result<Self> {
        let is_usable = folder.is_dir() || folder.symlink_metadata().is_err();
        ensure!(is_usable, "{} is not a folder", folder.display());
        let mut present = Vec::new();
        for (name, text) in files {
            let path = folder.join(name);
            if path.symlink_metadata().is_ok() {
                let old = kata_files::read_text(&path)?.map(|old| old.replace("\r\n", "\n"));
                ensure!(
                    *name == "solution.rs" && old.as_ref() == Some(text),
                    "{} is there already, and is left as it is. Name a new folder",
                    path.display()
                );
                present.push(*name);
            }
        }
        Ok(Self { folder, present })
    }

    pub(super) fn write(&self, files: &Files) -> Result<()> {
        let ancestors = self.folder.ancestors();
        let new_folders: Vec<_> = ancestors.take_while(|folder| !folder.exists()).collect();
        let mut new_files = Vec::new();
        let written = self.write_each(files, &mut new_files);
        if written.is_err() {
            new_files.iter().for_each(|file| _ = fs::remove_file(file));
            new_folders
                .iter()
                .for_each(|folder| _ = fs::remove_dir(folder));
        }
        written.with_context(|| format!("cannot write to {}", self.folder.display()))
    }

    fn write_each(&self, files: &Files, new_files: &mut Vec<PathBuf>) -> io::Result<()> {
        fs::create_dir_all(self.folder)?;
        for (name, text) in files
            .iter()
            .filter(|(name, _)| !self.present.contains(name))
        {
            let path = self.folder.join(name);
            let mut file = File::create_new(&path)?;
            new_files.push(path);
            file.write_all(text.as_bytes())?;
        }
        Ok(())
    }
}
