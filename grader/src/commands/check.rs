//! `kata check`

use std::path::Path;

use anyhow::{Context, Result};
use kata_catalog::Kata;
use kata_grading::{Grader, Report, Source};
use serde_json::json;

use crate::cli::{Check, Format};
use crate::screen::{self, Room};
use crate::{Exit, console, workspace};

pub(super) fn run(arguments: &Check) -> Result<Exit> {
    let named = arguments
        .kata
        .as_deref()
        .map(kata_catalog::find)
        .transpose()?;
    if arguments.all || (arguments.solutions && named.is_none()) {
        return check_all(arguments);
    }
    let kata = match (named, &arguments.file) {
        (Some(kata), _) => kata,
        (None, Some(file)) => named_after(file)?,
        (None, None) => current()?.0,
    };
    let source = source(arguments, kata)?;
    let report = Grader::new()?.check(kata, &source)?;
    match arguments.format {
        Format::Json => console::print_json(&report)?,
        Format::Text => {
            let room = if arguments.full {
                Room::UNLIMITED
            } else {
                Room::SCREEN
            };
            console::print(&screen::report::render(&report, room))?;
        }
    }
    Ok(exit(&[report]))
}

pub(super) fn show_current() -> Result<Exit> {
    let (kata, report) = current()?;
    console::print(&screen::text::wrap(kata.task(), Room::SCREEN.width))?;
    console::print(&screen::report::render(&report, Room::SCREEN))?;
    Ok(Exit::Success)
}

/// The first kata that does not pass, or else the last.
fn current() -> Result<(&'static Kata, Report)> {
    let grader = Grader::new()?;
    let mut kata = &kata_catalog::all()[0];
    loop {
        let report = grader.check(kata, &Source::read(&workspace::answer(kata)?)?)?;
        match kata.next() {
            Some(next) if report.passed() => kata = next,
            _ => return Ok((kata, report)),
        }
    }
}

fn check_all(arguments: &Check) -> Result<Exit> {
    let grader = Grader::new()?;
    let mut reports = Vec::new();
    for kata in kata_catalog::all() {
        let report = grader.check(kata, &source(arguments, kata)?)?;
        if arguments.format == Format::Text {
            console::print(&[screen::report::headline(&report)])?;
        }
        reports.push(report);
    }
    if arguments.format == Format::Json {
        console::print_json(&json!({ "format": 1, "katas": reports }))?;
    }
    Ok(exit(&reports))
}

fn source(arguments: &Check, kata: &Kata) -> Result<Source> {
    match &arguments.file {
        Some(file) => Source::read(file),
        None if arguments.solutions => Ok(Source::new(kata.file_name(), kata.solution())),
        None => Source::read(&workspace::answer(kata)?),
    }
}

fn named_after(file: &Path) -> Result<&'static Kata> {
    let mut katas = kata_catalog::all().iter();
    katas
        .find(|kata| file.ends_with(kata.file_name()))
        .with_context(|| {
            let file = file.display();
            format!("say which kata {file} answers, as in `kata check peek --file FILE`")
        })
}

fn exit(reports: &[Report]) -> Exit {
    if reports.iter().all(Report::passed) {
        Exit::Success
    } else {
        Exit::NotPassed
    }
}
