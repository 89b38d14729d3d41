//! Finding the learner's answers.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kata_catalog::Kata;

/// Where the answer to `kata` is within a workspace.
pub(crate) fn exercise(kata: &Kata) -> String {
    format!("exercises/src/{}", kata.file_name())
}

/// The way from the current folder to the answer to `kata`.
pub(crate) fn answer(kata: &Kata) -> Result<PathBuf> {
    let here = env::current_dir()?;
    let depth = (here
        .ancestors()
        .position(|it| it.join("exercises/src").is_dir()))
    .context(
        "this folder is in no workspace. To grade one file, use `kata check KATA --file FILE`",
    )?;
    Ok(PathBuf::from("../".repeat(depth)).join(exercise(kata)))
}
