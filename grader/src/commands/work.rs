//! The commands that write the learner's files: `kata init`, `next` and `reset`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kata_catalog::{Kata, Language};
use kata_grading::Grader;
use kata_workspace::Workspace;

use super::check;
use crate::cli::{Reset, Target};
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

pub(super) fn reset(arguments: &Reset) -> Result<Exit> {
    let workspace = Workspace::find()?;
    let news = match arguments.all {
        true => reset_all(&workspace, arguments)?,
        false => reset_one(&workspace, arguments)?,
    };
    news.map_or(Ok(()), |news| console::say(&news))?;
    Ok(Exit::Success)
}

/// Returns what to tell the learner, unless they have thought better of it.
fn reset_one(workspace: &Workspace, arguments: &Reset) -> Result<Option<String>> {
    let kata = study::kata_in(workspace, arguments.named.kata)?;
    let path = workspace.path(kata).display().to_string();
    let (news, kept) = if arguments.undo {
        (
            format!("Your answer is back in {path}."),
            workspace.undo_reset(kata)?,
        )
    } else if arguments.carried {
        if !is_wanted(
            arguments,
            &format!("{path} with the code that was carried into it"),
        )? {
            return Ok(None);
        }
        (
            format!("{path} has the carried code again."),
            workspace.reset_to_carried(kata)?,
        )
    } else {
        if !is_wanted(arguments, &format!("{path} with its skeleton"))? {
            return Ok(None);
        }
        (
            format!("{path} is the skeleton again."),
            workspace.reset(kata)?,
        )
    };
    Ok(Some(news + &where_kept(kata, kept)))
}

fn reset_all(workspace: &Workspace, arguments: &Reset) -> Result<Option<String>> {
    if arguments.undo {
        let answers = count(workspace.undo_reset_of_all()?, "answer");
        return Ok(Some(format!(
            "Brought back {answers}. Any work since is kept in .kata/kept."
        )));
    }
    if !is_wanted(arguments, "every answer with its skeleton")? {
        return Ok(None);
    }
    Ok(Some(match workspace.reset_all()? {
        0 => "Every answer was its skeleton already.".to_owned(),
        kept => format!(
            "Every answer is its skeleton again, and your progress stays. Kept {}: \
             `kata reset --all --undo` brings that back.",
            count(kept, "answer")
        ),
    }))
}

fn is_wanted(arguments: &Reset, what: &str) -> Result<bool> {
    if !arguments.yes && !console::is_interactive() {
        bail!("add `--yes` to replace {what}. Your work will be kept");
    }
    Ok(arguments.yes || console::confirm(&format!("Replace {what}?"))?)
}

fn where_kept(kata: &Kata, kept: Option<PathBuf>) -> String {
    kept.map_or(String::new(), |path| {
        let (path, name) = (path.display(), kata.name);
        format!("\nWhat it held is kept in {path}.\n`kata reset {name} --undo` brings that back.")
    })
}
