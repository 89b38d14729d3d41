//! Going back to the skeleton. What is replaced is kept, as `.kata/kept/<kata>/<number>.<extension>`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kata_catalog::Kata;

use crate::Workspace;

impl Workspace {
    /// Restores the skeleton, and returns where the answer was kept if it held any work.
    pub fn reset(&self, kata: &Kata) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        self.replace(kata, kata.skeleton().as_bytes())
    }

    /// Brings back the answer that was kept last. Work done since is kept in its turn, and the
    /// result says where.
    pub fn undo_reset(&self, kata: &Kata) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        let latest = self.kept(kata, self.last_kept(kata));
        let answer = kata_files::read(&latest)?
            .with_context(|| format!("no reset of `{}` is left to undo", kata.name))?;
        let displaced = self.replace(kata, &answer)?;
        fs::remove_file(&latest).with_context(|| format!("cannot remove {}", latest.display()))?;
        Ok(displaced)
    }

    /// The old answer is safe on disk before the new one is written.
    fn replace(&self, kata: &Kata, new: &[u8]) -> Result<Option<PathBuf>> {
        let old = kata_files::read(&self.path(kata))?;
        let work = old.filter(|old| !self.is_skeleton(kata, &kata_files::decode(old)));
        let keep = |work| {
            let path = self.kept(kata, self.last_kept(kata) + 1);
            kata_files::write(&path, work).map(|()| path)
        };
        let kept = work.map(keep).transpose()?;
        kata_files::write(&self.path(kata), new)?;
        Ok(kept)
    }

    fn kept(&self, kata: &Kata, number: u64) -> PathBuf {
        let extension = kata.language.extension();
        self.kept_folder(kata).join(format!("{number}.{extension}"))
    }

    /// The highest number in use, or zero.
    fn last_kept(&self, kata: &Kata) -> u64 {
        let entries = fs::read_dir(self.kept_folder(kata)).into_iter().flatten();
        let numbers = entries.filter_map(|entry| {
            let name = entry.ok()?.file_name();
            let (number, extension) = name.to_str()?.split_once('.')?;
            let is_an_answer = extension == kata.language.extension();
            number.parse::<u32>().ok().filter(|_| is_an_answer)
        });
        numbers.max().map_or(0, u64::from)
    }

    fn kept_folder(&self, kata: &Kata) -> PathBuf {
        self.own_file("kept").join(kata.name)
    }
}
