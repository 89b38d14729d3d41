//! The commands that write the learner's files: `kata init`, `next` and `reset`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kata_catalog::{Kata, Language};
use kata_grading::Grader;
use kata_workspace::Workspace;

use super::check;
use crate::cli::Target;
use crate::screen::text::count;
use crate::study::{self, LocatedAnswer};
use crate::{Exit, console, screen};

pub(super) fn init(folder: &Path, language: Option<Language>) -> Result<Exit> {
    let changes = Workspace::init(folder, language, &[])?;
    let folder = folder.display();
    console::say(&if changes.is_new {
        format!("Made a workspace in {folder}. Go into that folder, and run `kata`.")
    } else {
        format!(
            "{folder} is up to date: added {}, refreshed {}, and kept {} that you have edited.",
            count(changes.added.len(), "file"),
            changes.refreshed.len(),
            changes.kept.len(),
        )
    })?;
    Ok(Exit::Success)
}

pub(super) fn next() -> Result<Exit> {
    let answer = LocatedAnswer::locate(&Target::default())?;
    let report = check::grade(&Grader::new()?, &answer)?;
    if !report.passed() {
        check::print(&answer, &report, console::room())?;
        console::say("\nPass this kata to move on, or skip to another with `kata watch KATA`.")?;
        return Ok(Exit::NotPassed);
    }
    let (next, news) = study::move_on(&Workspace::find()?, answer.kata)?;
    if let Some(next) = next {
        console::print(&screen::task::render(
            next,
            answer.workspace.as_ref(),
            console::room().width,
        ))?;
    }
    console::say(&format!("\n{news}"))?;
    Ok(Exit::Success)
}

pub(super) fn reset(kata: &'static Kata, yes: bool) -> Result<Exit> {
    let workspace = Workspace::find()?;
    let kata = study::kata_in(&workspace, Some(kata))?;
    let path = workspace.path(kata);
    let path = path.display();
    if !yes && !console::is_interactive() {
        bail!("add `--yes` to replace {path} with its skeleton. Your answer will be kept");
    }
    if yes || console::confirm(&format!("Replace {path} with its skeleton?"))? {
        let kept = workspace.reset(kata)?;
        console::say(&format!(
            "{path} is the skeleton again.{}",
            where_kept(kata, kept)
        ))?;
    }
    Ok(Exit::Success)
}

pub(super) fn undo_reset(kata: &'static Kata) -> Result<Exit> {
    let workspace = Workspace::find()?;
    let kata = study::kata_in(&workspace, Some(kata))?;
    let kept = where_kept(kata, workspace.undo_reset(kata)?);
    console::say(&format!(
        "Your answer is back in {}.{kept}",
        workspace.path(kata).display()
    ))?;
    Ok(Exit::Success)
}

fn where_kept(kata: &Kata, kept: Option<PathBuf>) -> String {
    kept.map_or(String::new(), |path| {
        let (path, name) = (path.display(), kata.name);
        format!("\nWhat it held is kept in {path}.\n`kata reset {name} --undo` brings that back.")
    })
}
