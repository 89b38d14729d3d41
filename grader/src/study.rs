//! The steps of study that the commands and the watch screen share.

use anyhow::{Result, ensure};
use kata_catalog::{Kata, Language};
use kata_grading::{Report, Source, Verdict};
use kata_workspace::{Progress, Workspace, now};

use crate::cli::Target;
use crate::{console, screen, unnamed};

/// An answer, and where it came from.
pub(crate) struct LocatedAnswer {
    pub(crate) kata: &'static Kata,
    pub(crate) source: Source,
    /// `None` for a file that was named on the command line, which leaves progress alone.
    pub(crate) workspace: Option<Workspace>,
}

impl LocatedAnswer {
    pub(crate) fn locate(target: &Target) -> Result<Self> {
        Self::locate_assuming(target, Language::default())
    }

    /// As [`locate`](Self::locate), where a file whose extension does not tell is in `language`.
    pub(crate) fn locate_assuming(target: &Target, language: Language) -> Result<Self> {
        let Some(file) = &target.file else {
            let workspace = Workspace::find()?;
            let kata = kata_in(&workspace, target.kata)?;
            return Self::in_workspace(&workspace, kata);
        };
        let source = Source::read(file)?;
        let kata = (target.kata).map_or_else(|| unnamed::kata_of(file, &source), Ok)?;
        Ok(Self {
            kata: kata.in_language(Language::of_file(file).unwrap_or(language))?,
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

/// The kata that a name or a path on the command line stands for. A name comes first.
pub(crate) fn open(name_or_path: &str) -> Result<&'static Kata> {
    let known = Workspace::find().map_or(Ok(None), |here| here.kata_called(name_or_path))?;
    known.map_or_else(|| kata_catalog::open(name_or_path), Ok)
}

/// `named`, or else the current kata, as `workspace` knows it. One from a folder gets an answer file.
pub(crate) fn kata_in(
    workspace: &Workspace,
    named: Option<&'static Kata>,
) -> Result<&'static Kata> {
    let kata = named.map_or_else(|| workspace.current(&progress(workspace)), Ok)?;
    let (kata, is_new) = workspace.take_up(kata)?;
    if is_new {
        let (name, path) = (kata.name, workspace.path(kata));
        console::note(&format!(
            "Added `{name}`. Write your answer in {}.",
            path.display()
        ));
    }
    Ok(kata)
}

/// The same for the workspace that the current folder is in. A kata that is named needs none.
pub(crate) fn kata(named: Option<&'static Kata>) -> Result<&'static Kata> {
    match (Workspace::find(), named) {
        (Err(_), Some(kata)) => Ok(kata),
        (workspace, _) => kata_in(&workspace?, named),
    }
}

/// Says which of a handout's katas `kata` cannot grade.
pub(crate) fn note_tests_only(workspace: &Workspace) {
    for reason in workspace.tests_only() {
        console::note(&format!("{reason}."));
    }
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

/// What there is to drill.
pub(crate) enum Due {
    Now(&'static Kata),
    /// Nothing, as this sentence explains.
    Later(String),
}

/// The kata that is due. Until any comes back, it is the current one.
pub(crate) fn due(workspace: &Workspace) -> Result<Due> {
    let progress = workspace.progress()?;
    Ok(match workspace.scheduled(&progress).first() {
        None => Due::Now(workspace.current(&progress)?),
        Some(&(kata, schedule)) if schedule.days_left(now()) == 0 => Due::Now(kata),
        Some(&(kata, schedule)) => Due::Later(format!(
            "Nothing is due. `{}` is next, {}. To drill anyway: `kata drill KATA`.",
            kata.name,
            screen::drill::when(schedule)
        )),
    })
}

/// The report on a file that has not been begun.
pub(crate) fn untried(kata: &Kata) -> Report {
    Report::new(kata.name, Verdict::Todo, "")
}

/// An error in a handout.
pub(crate) fn require_open_solutions() -> Result<()> {
    ensure!(
        !Workspace::find().is_ok_and(|workspace| workspace.is_handout()),
        "this workspace is an assignment, so its solutions stay closed. Try `kata hint`"
    );
    Ok(())
}
