//! Going back to the skeleton. What is replaced is kept, as `.kata/kept/<kata>/<number>.<extension>`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kata_catalog::Kata;
use kata_files::Stored;
use serde::{Deserialize, Serialize};

use crate::Workspace;

const LAST_OF_ALL: &str = "kept/all.toml";

/// What the last reset of every kata kept: a number for each kata that had any work.
#[derive(Default, Serialize, Deserialize)]
struct KeptFromAll {
    numbers: BTreeMap<String, u64>,
}

impl Stored for KeptFromAll {
    const FORMAT: u32 = 1;
}

impl Workspace {
    /// Restores the skeleton, and returns where the answer was kept if it held any work.
    pub fn reset(&self, kata: &Kata) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        self.replace(kata, kata.skeleton().as_bytes())
    }

    /// The same, with the code that was carried into `kata` in place of the skeleton.
    pub fn reset_to_carried(&self, kata: &Kata) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        self.replace(kata, self.carried(kata)?.as_bytes())
    }

    /// Restores every skeleton, and returns how many answers were kept.
    pub fn reset_all(&self) -> Result<usize> {
        let _lock = self.lock()?;
        let mut kept = KeptFromAll::default();
        for kata in self.katas().into_iter().filter(|kata| !self.predates(kata)) {
            if self.replace(kata, kata.skeleton().as_bytes())?.is_some() {
                (kept.numbers).insert(kata.name.to_owned(), self.last_kept(kata));
                kept.store(&self.own_file(LAST_OF_ALL))?;
            }
        }
        Ok(kept.numbers.len())
    }

    /// Brings back the answer that was kept last. Work done since is kept in its turn, and the
    /// result says where.
    pub fn undo_reset(&self, kata: &Kata) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        self.bring_back(kata, self.last_kept(kata))
    }

    /// Does the same for each answer that the last reset of them all kept, and returns how many.
    pub fn undo_reset_of_all(&self) -> Result<usize> {
        let _lock = self.lock()?;
        let path = self.own_file(LAST_OF_ALL);
        let kept = KeptFromAll::load(&path)?.context("no `reset --all` is left to undo")?;
        let mut count = 0;
        for kata in self.katas() {
            // It may have been brought back by itself.
            let number = kept.numbers.get(kata.name);
            if let Some(&number) = number.filter(|&&number| self.kept(kata, number).exists()) {
                self.bring_back(kata, number)?;
                count += 1;
            }
        }
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        Ok(count)
    }

    fn bring_back(&self, kata: &Kata, number: u64) -> Result<Option<PathBuf>> {
        let path = self.kept(kata, number);
        let answer = kata_files::read(&path)?
            .with_context(|| format!("no reset of `{}` is left to undo", kata.name))?;
        let displaced = self.replace(kata, &answer)?;
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        Ok(displaced)
    }

    /// The old answer is safe on disk before the new one is written.
    fn replace(&self, kata: &Kata, new: &[u8]) -> Result<Option<PathBuf>> {
        let old = kata_files::read(&self.path(kata))?;
        let work =
            old.filter(|old| old != new && !self.is_skeleton(kata, &kata_files::decode(old)));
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

    pub(crate) fn kept_folder(&self, kata: &Kata) -> PathBuf {
        self.own_file("kept").join(kata.name)
    }
}
