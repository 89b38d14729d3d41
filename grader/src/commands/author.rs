//! `kata new` and `kata verify`.

use std::path::Path;

use anyhow::Result;
use kata_grading::Source;

use crate::{Exit, console, screen};

pub(super) fn new(folder: &Path, solution: &Path, type_name: Option<&str>) -> Result<Exit> {
    let argument = kata_authoring::argument_for(folder)?;
    let created = kata_authoring::create(folder, &Source::read(solution)?, type_name)?;
    console::print(&screen::author::created(
        &created,
        &argument,
        console::room().width,
    ))?;
    Ok(Exit::Success)
}

pub(super) fn verify(folder: &Path) -> Result<Exit> {
    let verification = kata_authoring::verify(folder)?;
    console::print(&screen::author::verification(
        &verification,
        console::room().width,
    ))?;
    Ok(Exit::of(verification.is_fit()))
}
