//! Someone's own kata: [`create`] makes its folder from a solution, and [`verify`] finds out
//! whether a folder is fit to set.
//!
//! It learns what a solution does only by asking the grader. It prints nothing, and never knows a
//! workspace, a class or an interview.
//!
//! This crate serves the grader only, and may change in any release.

mod create;
mod sample;
mod verify;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_catalog::Kata;
use kata_judge::Call;

pub use create::{Created, create};
pub use verify::{Enforced, EnforcedMethod, Outcome, Standing, Verification, verify};

/// The kata in `folder`, even if a built-in one has that name.
fn load(folder: &Path) -> Result<&'static Kata> {
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    kata_catalog::open(&argument_for(folder)?)
}

/// What stands for the kata in `folder` on a command line.
pub fn argument_for(folder: &Path) -> Result<String> {
    let path = folder.to_str();
    let path = path.with_context(|| format!("{} is not named in UTF-8", folder.display()))?;
    Ok(match kata_catalog::find(path) {
        Ok(_) => format!("./{path}"),
        Err(_) => path.to_owned(),
    })
}

/// `trace` as it would be typed.
fn spell(kata: &Kata, trace: &[Call]) -> String {
    let calls: Vec<_> = trace.iter().map(|call| kata.rules.describe(call)).collect();
    calls.join(", ")
}

/// Some names in backticks, with commas between.
fn quoted(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let names = names.into_iter().map(|name| format!("`{}`", name.as_ref()));
    names.collect::<Vec<_>>().join(", ")
}
