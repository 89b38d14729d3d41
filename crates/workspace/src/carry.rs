//! Carrying an answer into the kata that continues it.

use anyhow::Result;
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
        let answer = self.answer(previous)?.text.unwrap_or_default();
        let carried = kata_grading::carry(&answer, kata)?;
        kata_files::write(&self.path(kata), carried)?;
        Ok(Some(previous))
    }
}
