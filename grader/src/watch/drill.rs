//! The watch screen during a drill: its file is the drill's, and a question comes between katas.

use anyhow::{Result, ensure};
use kata_catalog::Kata;
use kata_interview::question_due;
use kata_workspace::{Drill, Workspace, now};

use super::Watch;
use super::view::Page;
use crate::Exit;
use crate::asking::Asking;
use crate::live::Input;
use crate::study::{self, Due};

/// Opens the screen on a `drill` of `kata` that is under way.
pub(crate) fn run(workspace: Workspace, kata: &'static Kata, drill: Drill) -> Result<Exit> {
    Watch::new(workspace, kata, Some(drill))?.run()
}

impl Watch {
    /// Makes `change` to the drill, if there is one.
    pub(super) fn in_drill<T>(
        &mut self,
        change: impl FnOnce(&mut Drill) -> T,
    ) -> Result<Option<T>> {
        let drill = self.drill.as_mut();
        (drill.map(|drill| self.workspace.change_drill(drill, change))).transpose()
    }

    pub(super) fn is_drilling(&self) -> bool {
        self.drill.as_ref().is_some_and(|drill| !drill.is_over())
    }

    /// Asks a question, if one is due, and then goes on to the next kata.
    pub(super) fn after_the_drill(&mut self) -> Result<()> {
        ensure!(
            !self.is_drilling(),
            "Pass it to go on, or press r to see the solution."
        );
        match question_due(&self.workspace, self.kata)? {
            Some(asked) if !matches!(self.page, Page::Rest(_)) => {
                self.open(Page::Question(Asking::new(asked).into()));
                Ok(())
            }
            _ => self.next_drill(),
        }
    }

    /// Passes `input` to the question on the screen.
    pub(super) fn answer(&mut self, input: &Input) -> Result<()> {
        let Page::Question(asking) = &mut self.page else {
            return Ok(());
        };
        let is_over = asking.take(input, |event| {
            let practice = event.as_practice();
            (self.workspace).record(|progress| {
                practice
                    .into_iter()
                    .for_each(|own| progress.practise(now(), own));
            })
        })?;
        if is_over {
            self.next_drill()?;
        }
        Ok(())
    }

    fn next_drill(&mut self) -> Result<()> {
        match study::due(&self.workspace)? {
            Due::Now(kata) => {
                self.drill = Some(self.workspace.begin_drill(kata)?);
                self.go_to(kata);
                self.notice = format!("The clock has started. Open {}.", self.path().display());
            }
            Due::Later(news) => self.open(Page::Rest(news)),
        }
        Ok(())
    }
}
