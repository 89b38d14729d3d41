//! The steps of study that the commands and the watch screen share.

use anyhow::{Result, bail};
use kata_catalog::Kata;
use kata_grading::{Report, Source};
use kata_workspace::{Progress, Workspace};

use crate::cli::Target;
use crate::{console, unnamed};

/// An answer, and where it came from.
pub(crate) struct LocatedAnswer {
    pub(crate) kata: &'static Kata,
    pub(crate) source: Source,
    /// `None` for a file that was named on the command line, which leaves progress alone.
    pub(crate) workspace: Option<Workspace>,
}

impl LocatedAnswer {
    pub(crate) fn locate(target: &Target) -> Result<Self> {
        let Some(file) = &target.file else {
            if target.kata.is_some_and(|kata| !kata.is_built_in) {
                bail!(
                    "a kata from a folder has no file in the workspace. Name the answer with `--file`"
                );
            }
            let workspace = Workspace::find()?;
            let kata = target.kata.unwrap_or_else(|| current(&workspace));
            return Self::in_workspace(&workspace, kata);
        };
        let source = Source::read(file)?;
        Ok(Self {
            kata: (target.kata).map_or_else(|| unnamed::kata_of(file, &source), Ok)?,
            source,
            workspace: None,
        })
    }

    pub(crate) fn in_workspace(workspace: &Workspace, kata: &'static Kata) -> Result<Self> {
        Ok(Self {
            kata,
            source: workspace.answer(kata)?,
            workspace: Some(workspace.clone()),
        })
    }

    /// Records a pass. A kata's first pass makes it the current one, so that `next` follows on.
    pub(crate) fn record(&self, report: &Report) -> Result<()> {
        match (&self.workspace, &self.source.text) {
            (Some(workspace), Some(text)) if report.passed() => workspace.record(|progress| {
                if !progress.has_passed(self.kata) {
                    progress.go_to(self.kata);
                }
                progress.pass(self.kata, text);
            }),
            _ => Ok(()),
        }
    }
}

/// The learner's progress. Study goes on without it, after a warning, if it cannot be read.
pub(crate) fn progress(workspace: &Workspace) -> Progress {
    console::or_warn(workspace.progress()).unwrap_or_default()
}

pub(crate) fn current(workspace: &Workspace) -> &'static Kata {
    workspace.current(&progress(workspace))
}

/// `named`, or else the current kata.
pub(crate) fn kata(named: Option<&'static Kata>) -> Result<&'static Kata> {
    named.map_or_else(|| Ok(current(&Workspace::find()?)), Ok)
}

/// Moves on from `kata`, whose pass has been recorded. Returns the kata arrived at, if any is
/// left, and a sentence for the learner.
pub(crate) fn move_on(
    workspace: &Workspace,
    kata: &Kata,
) -> Result<(Option<&'static Kata>, String)> {
    let progress = workspace.progress()?;
    let Some(next) = workspace.kata_after(&progress, kata) else {
        return Ok((
            None,
            "You have passed every kata in this track. The list shows the others.".to_owned(),
        ));
    };
    let carried = workspace.carry_into(next, &progress)?;
    workspace.record(|progress| progress.go_to(next))?;
    let path = workspace.path(next);
    let news = match carried {
        Some(from) => format!(
            "Open {}: your `{}` code is there.",
            path.display(),
            from.name
        ),
        None if workspace.predates(next) => workspace.how_to_catch_up(),
        None => format!("Open {}.", path.display()),
    };
    Ok((Some(next), news))
}
