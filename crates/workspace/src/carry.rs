//! Carrying an answer into the kata that continues it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kata_catalog::Kata;

use crate::{Progress, Standing, Workspace};

impl Workspace {
    /// The kata to study after `kata`: the next in its track that has not passed, going round to
    /// any that were skipped.
    pub fn kata_after(&self, progress: &Progress, kata: &Kata) -> Option<&'static Kata> {
        let track = self
            .katas()
            .into_iter()
            .filter(|other| other.track == kata.track);
        let after = track
            .clone()
            .skip_while(|other| other.name != kata.name)
            .skip(1);
        let before = track.take_while(|other| other.name != kata.name);
        (after.chain(before)).find(|other| self.standing(progress, other) != Standing::Passed)
    }

    /// Starts `kata` from the learner's passing answer to the kata that it continues, and returns
    /// that kata. Nothing is done if there is no such answer, or if `kata` has been started.
    pub fn carry_into(&self, kata: &Kata, progress: &Progress) -> Result<Option<&'static Kata>> {
        let Some(previous) = kata.previous() else {
            return Ok(None);
        };
        let _lock = self.lock()?;
        let present = kata_files::read_text(&self.path(kata))?;
        if present.is_some_and(|text| !self.is_skeleton(kata, &text))
            || self.standing(progress, previous) != Standing::Passed
        {
            return Ok(None);
        }
        let carried = self.carry_now(previous, kata)?;
        kata_files::write(&self.carried_path(kata), &carried)?;
        kata_files::write(&self.path(kata), carried)?;
        Ok(Some(previous))
    }

    /// The code that was carried into `kata`. If no copy was kept, it is carried again.
    pub(crate) fn carried(&self, kata: &Kata) -> Result<String> {
        if let Some(kept) = kata_files::read_text(&self.carried_path(kata))? {
            return Ok(kept);
        }
        let name = kata.name;
        let previous = (kata.previous()).with_context(|| {
            format!("`{name}` continues no kata, so no code is carried into it")
        })?;
        ensure!(
            self.standing(&self.progress()?, previous) == Standing::Passed,
            "no code has been carried into `{name}`. Pass `{}` first",
            previous.name
        );
        self.carry_now(previous, kata)
    }

    fn carry_now(&self, previous: &Kata, kata: &Kata) -> Result<String> {
        let answer = self.answer(previous)?.text.unwrap_or_default();
        kata_grading::carry(&answer, kata)
    }

    fn carried_path(&self, kata: &Kata) -> PathBuf {
        let extension = kata.language.extension();
        self.kept_folder(kata).join(format!("carried.{extension}"))
    }
}
